import { byId } from '../../../show/browser/dom';

/** The line of the source that the keyboard is at. */
export class Cursor {
  readonly #lines = [...document.querySelectorAll<HTMLElement>('.line')];
  #at = 0;

  /** If the source has been scrolled away from it, the cursor comes along. */
  get line(): HTMLElement | undefined {
    const { top, bottom, left } = byId('source').getBoundingClientRect();
    const line = this.#lines[this.#at];
    const own = line?.getBoundingClientRect().top ?? top;
    if (own > top && own < bottom) return line;
    // Measuring every line would make the browser lay them all out.
    for (let y = top + 60; y < bottom; y += 10) {
      const inView = document.elementFromPoint(left + 5, y)?.closest<HTMLElement>('.line');
      if (inView) return inView;
    }
    return line;
  }

  goTo(line: HTMLElement | null | undefined, block: ScrollLogicalPosition = 'center'): void {
    if (!line) return;
    this.#lines[this.#at]?.classList.remove('current');
    this.#at = this.#lines.indexOf(line);
    line.classList.add('current');
    line.scrollIntoView({ block });
  }

  move(lines: number): void {
    const from = this.line ? this.#lines.indexOf(this.line) : 0;
    this.goTo(this.#lines[Math.min(Math.max(from + lines, 0), this.#lines.length - 1)], 'nearest');
  }

  turn(pages: number): void {
    const source = byId('source');
    source.scrollBy(0, pages * 0.9 * source.clientHeight);
    this.goTo(this.line, 'nearest');
  }

  nextFile(isBack: boolean): void {
    const file = this.line?.closest('section');
    const other = isBack
      ? file?.previousElementSibling
      : (file?.nextElementSibling ?? document.querySelector('#source section'));
    this.goTo(other?.querySelector<HTMLElement>('.line'), 'start');
  }
}
