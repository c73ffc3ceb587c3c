// The ways to find results in an output that has the wrong form.
import { stripVTControlCharacters } from 'node:util';
import { FLOOD, type Judgement } from './verdict';

const NUMBER = /\d+/g;
const MAX_SHAPES = 8;
const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

export interface Reading {
  readonly slips: readonly ('other lines' | 'other form' | 'printed twice')[];
  /** The results in an output, each as it should have been printed. */
  resultsIn(lines: readonly string[]): readonly string[];
}

const AS_PRINTED: Reading = { slips: [], resultsIn: (lines) => lines };

/** The readings worth trying on these runs, from the strictest to the loosest. */
export function readingsFor(runs: readonly Judgement[]): Reading[] {
  const model = modelIn(runs);
  const lines = runs
    .filter(({ detail }) => detail !== FLOOD.detail)
    .flatMap(({ actual }) => actual);
  const slipsOf = (isResult: (line: string) => boolean): Reading['slips'] =>
    lines.every((line) => isResult(plain([line]))) ? ['other form'] : ['other lines', 'other form'];
  const once = [
    AS_PRINTED,
    amongOtherText(model),
    ...commonShapes(runs).flatMap((shape) => {
      const slips = slipsOf((line) => shapeOf(line).endsWith(shape));
      return ORDERS.map((order) => ({ slips, resultsIn: inShape(shape, order, model) }));
    }),
    { slips: slipsOf((line) => /\d/.test(line)), resultsIn: allNumbers(model) },
  ];
  return once.flatMap((reading) => [reading, twice(reading)]);
}

/** How many results are right, in whatever form. Undefined if nothing like a result was printed. */
export function rightResultsIn(runs: readonly Judgement[]): number | undefined {
  const counts = readingsFor(runs).map(
    (reading) =>
      runs.flatMap(({ expected, actual }) =>
        reading.resultsIn(actual).filter((line, game) => line === expected[game]),
      ).length,
  );
  const hasResult = runs.some(
    ({ actual }) => amongOtherText(modelIn(runs)).resultsIn(actual).length > 0,
  );
  return hasResult || Math.max(...counts) > 1 ? Math.max(...counts) : undefined;
}

/** A right result, which shows the form of all. */
function modelIn(runs: readonly Judgement[]): string {
  return runs.flatMap(({ expected }) => expected)[0] ?? '0';
}

function amongOtherText(model: string): Reading {
  const result = new RegExp(model.replace(NUMBER, '\\d+'), 'g');
  return { slips: ['other lines'], resultsIn: (lines) => plain(lines).match(result) ?? [] };
}

/** Each result comes again at once, or they all come again at the end. */
function twice(reading: Reading): Reading {
  return {
    slips: [...reading.slips, 'printed twice'],
    resultsIn(lines) {
      const all = reading.resultsIn(lines);
      const [even = [], odd = []] = [0, 1].map((rest) =>
        all.filter((_, index) => index % 2 === rest),
      );
      if (even.join() === odd.join()) return even;
      const half = all.slice(0, all.length / 2);
      return [...half, ...half].join() === all.join() ? half : [...all, 'not twice'];
    },
  };
}

/** A line with only two numbers is read as from a solution that does not count risk. */
function inShape(shape: string, order: readonly number[], model: string): Reading['resultsIn'] {
  return (lines) =>
    plain(lines)
      .split('\n')
      .filter((line) => shapeOf(line).endsWith(shape))
      .map(numbersIn)
      .map((numbers) =>
        fill(
          model,
          order.map((index) => numbers[index] ?? '0'),
        ),
      );
}

/** For results that take several lines, or share one. */
function allNumbers(model: string): Reading['resultsIn'] {
  const size = Math.max(numbersIn(model).length, 1);
  return (lines) => {
    const numbers = numbersIn(plain(lines));
    const results: string[] = [];
    for (let at = 0; at < numbers.length; at += size)
      results.push(fill(model, numbers.slice(at, at + size)));
    return results;
  };
}

/** The shapes with two or three numbers that the most runs print. */
function commonShapes(runs: readonly Judgement[]): string[] {
  const counts = new Map<string, number>();
  for (const { actual } of runs) {
    const lines = plain(actual).split('\n');
    const candidates = lines.filter((line) => [2, 3].includes(numbersIn(line).length));
    for (const shape of new Set(candidates.map(shapeOf)))
      counts.set(shape, (counts.get(shape) ?? 0) + 1);
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_SHAPES)
    .map(([shape]) => shape);
}

/** A line from its first number on, with # for each number. A prompt may stand before that. */
function shapeOf(line: string): string {
  return line.replace(/^\D*/, '').replace(NUMBER, '#');
}

function numbersIn(text: string): string[] {
  return (text.match(NUMBER) ?? []).map((digits) => String(Number(digits)));
}

function fill(model: string, numbers: readonly string[]): string {
  const left = [...numbers];
  return model.replace(NUMBER, () => left.shift() ?? '');
}

function plain(lines: readonly string[]): string {
  return stripVTControlCharacters(lines.join('\n'));
}
