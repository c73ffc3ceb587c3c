import { Graph, type GraphLabel, layout } from '@dagrejs/dagre';
import { html, Html } from '../../support/html';
import type { Place } from '../compiler/syntax';
import type { Design, DesignClass } from './design';

const [LETTER, LINE, MAX_METHODS] = [8.5, 18, 6];
// It fits the desk, and a sheet of paper. Only classes that are connected can make it wider.
const WIDTH = 760;

const STYLE = `.diagram { overflow: auto; } svg { font: 14px Consolas, Menlo, 'Liberation Mono', monospace; }
rect { fill: #f1f3f7; stroke: #1b2333; } .interface rect { fill: white; stroke-dasharray: 5 4; }
.name { font-weight: bold; } .abstract { font-style: italic; } polyline { fill: none; stroke: black; marker-start: url(#triangle); }
.implements { stroke-dasharray: 5 4; } .holds { stroke: #2349b8; marker-start: none; marker-end: url(#arrow); }
@media print { svg { max-width: 100%; } }`;

type Direction = 'TB' | 'LR';
type Point = Record<'x' | 'y', number>;
type Box = Record<'width' | 'height', number> & Partial<Point>;
type Arrow = Readonly<{ relation: string; weight: number; points?: Point[] }>;
type Drawing = Box & { readonly markup: Html };

/** A class or an interface, by its index in the design, with its box. */
type Shapes = ReadonlyMap<number, DesignClass & { readonly box: Drawing }>;

/** The class diagram, as SVG. An interface is drawn only if an arrow leads to it. */
export function diagramOf(
  { classes, interfaces }: Design,
  addressOf?: (place: Place) => string,
): Html {
  const all = [...classes, ...interfaces];
  const roles = all.flatMap(({ links }) => links.map(({ to }) => to));
  const shapes: Shapes = new Map(
    [...all.entries()]
      .filter(([index]) => index < classes.length || roles.includes(index))
      .map(([index, kind]) => [
        index,
        { ...kind, box: boxOf(kind, index >= classes.length, addressOf?.(kind)) },
      ]),
  );
  const { width, height, markup } = inRows(connectedIn(shapes).map(pictureOf));
  return html`<div class="diagram" tabindex="0"><svg viewBox="0 0 ${width} ${height}" width="${width}" role="group" aria-label="Class diagram"><style>${new Html(STYLE)}</style>
<marker id="triangle" viewBox="-1 -1 14 14" refX="12" refY="6" markerWidth="14" markerHeight="14" orient="auto-start-reverse"><path d="M0 0 12 6 0 12z" fill="white" stroke="black" /></marker>
<marker id="arrow" viewBox="-1 -1 14 14" refX="12" refY="6" markerWidth="11" markerHeight="11" orient="auto"><path d="M0 0 12 6 0 12" fill="none" stroke="#2349b8" /></marker>
${markup}</svg></div>`;
}

/** The groups of classes that arrows join, the largest first. */
function connectedIn(shapes: Shapes): Shapes[] {
  let groups = [...shapes.keys()].map((index) => [index]);
  for (const [index, { links }] of shapes) {
    const joined = groups.filter((group) =>
      group.some((one) => one === index || links.some(({ to }) => to === one)),
    );
    groups = [...groups.filter((group) => !joined.includes(group)), joined.flat()];
  }
  return groups
    .sort((a, b) => b.length - a.length)
    .map((group) => new Map([...shapes].filter(([index]) => group.includes(index))));
}

/** From top to bottom or, if that is too wide and this is narrower, from left to right. */
function pictureOf(group: Shapes): Drawing {
  const upright = laidOut(group, 'TB');
  const sideways = upright.width > 1.5 * WIDTH ? laidOut(group, 'LR') : upright;
  return sideways.width < upright.width ? sideways : upright;
}

function laidOut(group: Shapes, rankdir: Direction): Drawing {
  const graph = new Graph<GraphLabel, Drawing, Arrow>({ multigraph: true });
  graph.setGraph({ rankdir, nodesep: 24, marginx: 8, marginy: 8 });
  for (const [index, { box }] of group) graph.setNode(String(index), { ...box });
  for (const [index, { links }] of group) {
    for (const { relation, to } of links.filter(({ to }) => to !== index && group.has(to))) {
      // A superclass stands above its subclasses, and a holder above what it holds.
      const [upper, lower, weight] = relation === 'holds' ? [index, to, 1] : [to, index, 4];
      graph.setEdge(String(upper), String(lower), { relation, weight }, relation);
    }
  }
  layout(graph);

  const placed = graph.nodes().map((name) => graph.node(name));
  const arrows = graph.edges().map((edge) => {
    const { relation, points = [] } = graph.edge(edge);
    const way = wayAlong(points, [graph.node(edge.v), graph.node(edge.w)], placed, rankdir);
    return html`<polyline class="${relation}" points="${way.join(' ')}" />`;
  });
  const boxes = placed.map(({ x = 0, y = 0, width, height, markup }) =>
    movedTo(x - width / 2, y - height / 2, markup),
  );
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, markup: html`${arrows}${boxes}` };
}

/** It crosses each row of boxes at a right angle, and slants only between the rows. So it passes behind no box. */
function wayAlong(points: Point[], [from, to]: [Box, Box], all: Box[], way: Direction): string[] {
  const [axis, depth] = way === 'TB' ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const half = Math.sign((to[axis] ?? 0) - (from[axis] ?? 0)) / 2;
  return points.flatMap((point, at) => {
    const box = at === 0 ? from : at === points.length - 1 ? to : undefined;
    const middle = (box ?? point)[axis] ?? 0;
    const row = Math.max(0, ...all.map((one) => (one[axis] === middle ? one[depth] : 0)));
    const ends = box ? (at === 0 ? [box[depth], row] : [-row, -box[depth]]) : [-row, row];
    const stops = [...new Set(ends)].map((end) => ({ ...point, [axis]: middle + half * end }));
    return stops.map(({ x, y }) => `${x},${y}`);
  });
}

function inRows(pictures: readonly Drawing[]): Drawing {
  let [x, y, width, height] = [0, 0, 0, 0];
  const placed = pictures.map((picture) => {
    if (x + picture.width > WIDTH) [x, y] = [0, height];
    const markup = movedTo(x, y, picture.markup);
    x += picture.width;
    [width, height] = [Math.max(width, x), Math.max(height, y + picture.height)];
    return markup;
  });
  return { width, height, markup: html`${placed}` };
}

function movedTo(x: number, y: number, markup: Html): Html {
  return html`<g transform="translate(${x} ${y})">${markup}</g>`;
}

function boxOf(kind: DesignClass, isInterface: boolean, address?: string): Drawing {
  const methods = kind.methods
    .filter(({ name }) => !name.startsWith('#'))
    .map(({ name, overrides, isAbstract }) => ({
      text: `${name}()${overrides ? ' ↑' : ''}`,
      style: isAbstract ? 'abstract' : '',
    }));
  const more = { text: `and ${methods.length - MAX_METHODS + 1} more`, style: '' };
  const rows = [
    ...(isInterface ? [{ text: '«interface»', style: '' }] : []),
    { text: kind.name, style: kind.isAbstract ? 'name abstract' : 'name' },
    ...(methods.length > MAX_METHODS ? [...methods.slice(0, MAX_METHODS - 1), more] : methods),
  ];
  // A letter beyond Cyrillic may be twice as wide.
  const letters = rows.map(({ text }) => text.replace(/[^ -\u04ff]/g, '##').length);
  const [width, height] = [20 + LETTER * Math.max(...letters), 10 + LINE * rows.length];
  const texts = rows.map(
    ({ text, style }, row) =>
      html`<text x="10" y="${LINE * (row + 1)}" class="${style}">${text}</text>`,
  );
  const box = html`<g class="${isInterface ? 'interface' : 'class'}"><rect width="${width}" height="${height}" rx="4" />${texts}</g>`;
  return { width, height, markup: address ? html`<a href="${address}">${box}</a>` : box };
}
