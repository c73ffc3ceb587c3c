// The arrows from the fields to the boxes that they hold.
import { byId, fill } from './dom';

export function boxOf(label = ''): Element | null {
  return document.querySelector(`.object[data-label="${CSS.escape(label)}"]`);
}

export function drawArrows(): void {
  const boxes = [...document.querySelectorAll('.object')].map(placeOf);
  const paths = [...document.querySelectorAll<HTMLElement>('[data-to]')].flatMap((value) => {
    const [field, title] = [value.parentElement, boxOf(value.dataset.to)?.firstElementChild];
    if (!field || !title) return [];
    const path = document.createElementNS(byId('arrows').namespaceURI, 'path');
    path.setAttribute('d', wayBetween(placeOf(field), placeOf(title), boxes));
    path.setAttribute('data-arrow-to', value.dataset.to ?? '');
    return path;
  });
  fill('arrows', ...paths);
}

function placeOf(part: Element): DOMRect {
  const origin = byId('boxes').getBoundingClientRect();
  const { x, y, width, height } = part.getBoundingClientRect();
  return new DOMRect(x - origin.x, y - origin.y, width, height);
}

/** A curve or, if boxes stand in its way, a line that passes above them. */
function wayBetween(from: DOMRect, to: DOMRect, boxes: readonly DOMRect[]): string {
  const [isAhead, isBehind] = [to.left > from.right, to.right < from.left];
  const row = from.height;
  const [x1, y1] = [isBehind ? from.left : from.right, from.top + row / 2];
  const [x2, y2] = [isAhead ? to.left : to.right, to.top + row / 2];
  const [out, into] = [isBehind ? -row : row, isAhead ? -row : row];
  const inTheWay = boxes.filter(
    ({ left, right, top, bottom }) =>
      left > Math.min(x1, x2) &&
      right < Math.max(x1, x2) &&
      top < Math.max(y1, y2) &&
      bottom > Math.min(y1, y2),
  );
  if (inTheWay.length === 0)
    return `M${x1} ${y1} C${x1 + 1.4 * out} ${y1} ${x2 + 1.4 * into} ${y2} ${x2} ${y2}`;
  const above = Math.min(...inTheWay.map(({ top }) => top)) - row / 3;
  return `M${x1} ${y1} h${out / 3} V${above} H${x2 + into} V${y2} H${x2}`;
}
