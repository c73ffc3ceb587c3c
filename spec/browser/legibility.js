// Finds what cannot be read on the page of `hanabi show`.

/** It runs in the browser, and presses → until the end. */
function faultsOfEveryStep(body) {
  const document = body.ownerDocument;
  const styleOf = (element) => document.defaultView.getComputedStyle(element);
  const faults = new Set();

  /** What can be seen of each line of a text. A panel may scroll up and down, but must cut off no end of a line. */
  function linesOf(text) {
    const range = document.createRange();
    range.selectNodeContents(text);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => {
      // The box of a line is higher than its letters.
      const line = {
        text: text.data,
        left,
        right,
        top: top + height / 5,
        bottom: bottom - height / 5,
      };
      for (let box = text.parentElement; box; box = box.parentElement) {
        const [edge, { overflowY }] = [box.getBoundingClientRect(), styleOf(box)];
        if (overflowY === 'auto') {
          line.top = Math.max(line.top, edge.top);
          line.bottom = Math.min(line.bottom, edge.bottom);
        }
        const isFrame = overflowY !== 'visible' || box.matches('.object, section, body');
        const isLow = line.top < line.bottom && line.bottom > edge.bottom + 1;
        if (
          isFrame &&
          text.data.trim() &&
          (right > edge.right + 5 || left < edge.left - 1 || isLow)
        )
          faults.add(`"${text.data}" is cut off`);
      }
      return line;
    });
  }

  function inspect() {
    const texts = [...body.querySelectorAll('*')]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node.nodeName === '#text' && node.data.trim());
    for (const { parentElement, data } of texts)
      if (parseFloat(styleOf(parentElement).fontSize) < 12) faults.add(`"${data}" is too small`);
    const lines = texts.flatMap(linesOf).filter(({ top, bottom }) => top < bottom);
    lines.forEach((one, at) => {
      for (const other of lines.slice(0, at)) {
        const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        if (across > 1 && down > 1) faults.add(`"${one.text}" overlaps "${other.text}"`);
      }
    });
  }

  for (const button of body.querySelectorAll('nav button'))
    if (button.checkVisibility() && Math.min(button.offsetWidth, button.offsetHeight) < 44)
      faults.add(`the button ${button.id} is too small for a finger`);
  const next = document.getElementById('next');
  for (inspect(); next.ariaDisabled !== 'true'; inspect()) next.click();
  return [...faults].slice(0, 5);
}

exports.faultsOfEveryStepOn = (page) => page.locator('body').evaluate(faultsOfEveryStep);
