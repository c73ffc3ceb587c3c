import { Graph, layout } from '@dagrejs/dagre';
import { html, Html } from '../../support/html';
import type { Place } from '../compiler/syntax';
import type { Design, DesignClass } from './design';

const [LETTER, LINE, MAX_METHODS] = [8.5, 18, 6];

const STYLE = `svg { font: 14px Consolas, Menlo, 'Liberation Mono', monospace; } rect { fill: #f1f3f7; stroke: #1b2333; }
.name { font-weight: bold; } .abstract { font-style: italic; } polyline { fill: none; stroke: black; marker-start: url(#triangle); }
.implements { stroke-dasharray: 5 4; } .holds { stroke: #2349b8; marker-start: none; marker-end: url(#arrow); }`;

interface Box {
  width: number;
  height: number;
  x?: number;
  y?: number;
}

interface Arrow {
  relation: string;
  weight: number;
  points?: { x: number; y: number }[];
}

/** The class diagram, as SVG. An interface is drawn only if some class implements it. */
export function diagramOf(
  { classes, interfaces }: Design,
  addressOf?: (place: Place) => string,
): Html {
  const roles = interfaces.filter(({ name }) =>
    classes.some((kind) => kind.implements.includes(name)),
  );
  const kinds = [...classes, ...roles];
  const graph = new Graph<
    { width?: number; height?: number; nodesep: number; marginx: number; marginy: number },
    Box,
    Arrow
  >({ multigraph: true });
  graph.setGraph({ nodesep: 24, marginx: 8, marginy: 8 });
  for (const [index, kind] of kinds.entries()) {
    const texts = [kind.name, ...methodsOf(kind)];
    graph.setNode(String(index), {
      width: 20 + LETTER * Math.max(...texts.map(({ length }) => length)),
      height: 10 + LINE * texts.length,
    });
  }
  for (const [index, kind] of kinds.entries()) {
    const related = {
      extends: kind.extends ? [kind.extends] : [],
      implements: kind.implements,
      holds: kind.holds,
    };
    for (const [relation, names] of Object.entries(related)) {
      for (const other of names
        .map((name) => kinds.findIndex((one) => one.name === name))
        .filter((at) => at >= 0 && at !== index)) {
        // A superclass stands above its subclasses, and a holder above what it holds.
        const [upper, lower] = relation === 'holds' ? [index, other] : [other, index];
        graph.setEdge(
          String(upper),
          String(lower),
          { relation, weight: relation === 'holds' ? 1 : 4 },
          relation,
        );
      }
    }
  }
  layout(graph);

  const arrows = graph.edges().map((edge) => {
    const { relation, points = [] } = graph.edge(edge);
    return html`<polyline class="${relation}" points="${points.map(({ x, y }) => `${x},${y}`).join(' ')}" />`;
  });
  const boxes = kinds.map((kind, index) => {
    const box = boxOf(kind, graph.node(String(index)));
    return addressOf ? html`<a href="${addressOf(kind)}">${box}</a>` : box;
  });
  const { width = 0, height = 0 } = graph.graph();
  return html`<svg viewBox="0 0 ${width} ${height}" width="${width}" role="img" aria-label="Class diagram"><style>${new Html(STYLE)}</style>
<marker id="triangle" viewBox="-1 -1 14 14" refX="12" refY="6" markerWidth="14" markerHeight="14" orient="auto-start-reverse"><path d="M0 0 12 6 0 12z" fill="white" stroke="black" /></marker>
<marker id="arrow" viewBox="-1 -1 14 14" refX="12" refY="6" markerWidth="11" markerHeight="11" orient="auto"><path d="M0 0 12 6 0 12" fill="none" stroke="#2349b8" /></marker>
${arrows}${boxes}</svg>`;
}

function methodsOf({ methods }: DesignClass): string[] {
  const names = methods
    .filter(({ name }) => !name.startsWith('#'))
    .map(({ name, overrides }) => `${name}()${overrides ? ' ↑' : ''}`);
  return names.length > MAX_METHODS
    ? [...names.slice(0, MAX_METHODS - 1), `and ${names.length - MAX_METHODS + 1} more`]
    : names;
}

function boxOf(kind: DesignClass, { x = 0, y = 0, width, height }: Box): Html {
  const methods = methodsOf(kind).map((text, row) => {
    const isAbstract = kind.methods.some(
      ({ name, isAbstract }) => isAbstract && text.startsWith(`${name}(`),
    );
    return html`<text x="10" y="${LINE * (row + 2)}" class="${isAbstract ? 'abstract' : ''}">${text}</text>`;
  });
  return html`<g transform="translate(${x - width / 2} ${y - height / 2})"><rect width="${width}" height="${height}" rx="4" />
<text x="10" y="${LINE}" class="name ${kind.isAbstract ? 'abstract' : ''}">${kind.name}</text>${methods}</g>`;
}
