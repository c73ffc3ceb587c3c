// The ways to find results in an output that has the wrong form.
import { stripVTControlCharacters } from 'node:util';
import type { Judgement } from './verdict';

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
  readonly slip?: 'other lines' | 'other form';
  /** The results in an output, each as it should have been printed. */
  resultsIn(lines: readonly string[]): readonly string[];
}

const AS_PRINTED: Reading = { resultsIn: (lines) => lines };

/** The readings worth trying on these runs, from the strictest to the loosest. */
export function readingsFor(runs: readonly Judgement[]): Reading[] {
  const [model] = runs.flatMap(({ expected }) => expected);
  if (model === undefined) return [AS_PRINTED];
  return [
    AS_PRINTED,
    amongOtherText(model),
    ...commonShapes(runs).flatMap((shape) => ORDERS.map((order) => inShape(shape, order, model))),
    allNumbers(model),
  ];
}

function amongOtherText(model: string): Reading {
  const result = new RegExp(model.replace(NUMBER, '\\d+'), 'g');
  return { slip: 'other lines', resultsIn: (lines) => plain(lines).match(result) ?? [] };
}

/** A line with only two numbers is read as from a solution that does not count risk. */
function inShape(shape: string, order: readonly number[], model: string): Reading {
  return {
    slip: 'other form',
    resultsIn: (lines) =>
      plain(lines)
        .split('\n')
        .filter((line) => shapeOf(line).endsWith(shape))
        .map(numbersIn)
        .map((numbers) =>
          fill(
            model,
            order.map((index) => numbers[index] ?? '0'),
          ),
        ),
  };
}

/** For results that take several lines, or share one. */
function allNumbers(model: string): Reading {
  const size = numbersIn(model).length;
  return {
    slip: 'other form',
    resultsIn(lines) {
      const numbers = numbersIn(plain(lines));
      const results: string[] = [];
      for (let at = 0; at < numbers.length; at += size) {
        results.push(fill(model, numbers.slice(at, at + size)));
      }
      return results;
    },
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
