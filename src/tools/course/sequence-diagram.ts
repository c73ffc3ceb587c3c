import type { PageCall } from '../show/browser/story';
import { html, type Html } from '../support/html';

const [LETTER, ROW] = [8.5, 30];

/** The calls of one turn: a box for each class, and an arrow for each call. Time runs downwards. */
export function sequenceDiagramOf(firstCaller: string, calls: readonly PageCall[]): Html {
  const callers = [firstCaller];
  const arrows: { from: string; to: string; method: string; times: number }[] = [];
  for (const { label, depth } of calls) {
    const [to = '', method = ''] = label.split('.');
    const [from = '', last] = [callers[depth], arrows.at(-1)];
    callers[depth + 1] = to;
    if (last?.from === from && last.to === to && last.method === method) last.times++;
    else arrows.push({ from, to, method, times: 1 });
  }
  const [middles, height] = [new Map<string, number>(), ROW * (arrows.length + 2)];
  let width = 0;
  const boxes = [...new Set([firstCaller, ...arrows.map(({ to }) => to)])].map((name) => {
    const [left, size] = [width + 4, 16 + LETTER * name.length];
    middles.set(name, left + size / 2);
    width = left + size + 4;
    return html`<path class="life" d="M${left + size / 2} ${ROW}V${height}" /><rect x="${left}" y="2" width="${size}" height="${ROW - 2}" rx="4" /><text x="${left + 8}" y="21">${name}</text>`;
  });
  const lines = arrows.map(({ from, to, method, times }, at) => {
    const [start = 0, end = 0, y] = [middles.get(from), middles.get(to), ROW * (at + 2)];
    const back = end > start ? -8 : 8;
    return html`<path class="call" d="M${start} ${y}H${end}m${back} -4L${end} ${y}l${back} 4" /><text x="${Math.min(start, end) + 10}" y="${y - 6}">${method}${times > 1 ? ` ×${times}` : ''}</text>`;
  });
  return html`<div class="diagram sequence" tabindex="0"><svg viewBox="0 0 ${width} ${height}" width="${width}" role="group" aria-label="The calls of one move">${boxes}${lines}</svg></div>`;
}
