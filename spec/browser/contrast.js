/** The texts on a page whose contrast is below 4.5 to 1, or that are partly transparent. */
function faintTextsOn(page) {
  return page.locator('body *').evaluateAll((all) => {
    const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
    const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
    function lightOf(color = 'rgb(255, 255, 255)') {
      const [red, green, blue] = color
        .match(/[\d.]+/g)
        .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    }
    return all
      .filter(
        (element) =>
          element.checkVisibility() && [...element.childNodes].some((node) => node.data?.trim()),
      )
      .filter((element) => {
        const styles = around(element).map(styleOf);
        const ground = styles.find(({ backgroundColor }) => !backgroundColor.startsWith('rgba'));
        const ratio = lightOf(styles[0].color) / lightOf(ground?.backgroundColor);
        return Math.max(ratio, 1 / ratio) < 4.5 || styles.some(({ opacity }) => opacity < 1);
      })
      .map((element) => element.textContent);
  });
}

module.exports = { faintTextsOn };
