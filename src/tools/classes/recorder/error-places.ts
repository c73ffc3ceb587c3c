// Leads an error to the lines that a student has written. It works in Node and in a browser.
import { inspect } from 'node:util';
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { causeOf } from '../../support/cause';
import { fieldOf } from '../../support/fields';
import type { Place } from '../compiler/syntax';
import { EndlessLoop } from './loop-guard';

// Firefox writes `name@file:1:2`, and the others `at name (file:1:2)`.
const FRAME =
  /^(\s+at (?:.*? \(|async )?|[^@\s]*@|)((?:file:|\/|[A-Z]:\\).*?):(\d+)(?::(\d+)(\)?))?$/gim;

/** The student's file that a frame of a stack names, and its JavaScript, if it is theirs. */
export type Lookup = (
  where: string,
) => { readonly file: string; readonly code?: string } | undefined;

const maps = new Map<string, TraceMap>();
let lastThrown: { readonly value: unknown; readonly place: Place } | undefined;

/** A text or a plain object that is thrown has no stack. */
export function noteThrown<T>(place: Place, value: T): T {
  if (!lastThrown || lastThrown.value !== value) lastThrown = { value, place };
  return value;
}

export function isTooDeep(error: unknown): boolean {
  return /Maximum call stack|too much recursion/.test(causeOf(error));
}

/** An error in one line, led by the student's line if it has one. */
export function describeError(error: unknown, places: readonly Place[]): string {
  const isPlain =
    typeof error === 'object' && !fieldOf(error, 'message') && !fieldOf(error, 'stack');
  const cause = (isPlain ? inspect(error) : causeOf(error)).replace(/\nRequire stack:.*/s, '');
  // Where the stack runs out is chance. The line that repeats is the cause.
  const names = places.map(({ file, line }) => `${file}:${line}`);
  const repeated = names.find((name, at) => names.includes(name, at + 1));
  const place = (isTooDeep(error) ? repeated : undefined) ?? names[0];
  return place ? `${place}: ${cause}` : cause;
}

/** The student's own lines that an error and its cause passed through, the innermost first. */
export function placesOf(error: unknown, lookUp: Lookup): Place[] {
  if (error instanceof EndlessLoop) return [error.place];
  const stack = fieldOf(error, 'stack');
  if (typeof stack !== 'string')
    return lastThrown && lastThrown.value === error ? [lastThrown.place] : [];
  const frames = [...stack.matchAll(FRAME)];
  const places = frames.flatMap(([, , where = '', line, column]) => {
    const found = lookUp(where);
    return found
      ? { file: found.file, line: lineAsWritten(found.code, Number(line), Number(column ?? 1)) }
      : [];
  });
  const cause = fieldOf(error, 'cause');
  return [...(cause === undefined ? [] : placesOf(cause, lookUp)), ...places];
}

/** A stack that names the lines as they were written. Recording moves the columns, so those go. */
export function stackAsWritten(stack: string, lookUp: Lookup): string {
  return stack.replace(
    FRAME,
    (frame, before: string, where: string, line: string, column = '1', after = '') => {
      const code = lookUp(where)?.code;
      return code
        ? `${before}${where}:${lineAsWritten(code, Number(line), Number(column))}:1${after}`
        : frame;
    },
  );
}

function lineAsWritten(code: string | undefined, line: number, column: number): number {
  const encoded = code && /^\/\/# sourceMappingURL=data:.*;base64,(.*)$/m.exec(code)?.[1];
  if (!encoded || line < 1) return line;
  const map = maps.get(encoded) ?? new TraceMap(atob(encoded));
  maps.set(encoded, map);
  const position = { line, column: Math.max(column - 1, 0) };
  return (
    originalPositionFor(map, position).line ??
    originalPositionFor(map, { ...position, bias: LEAST_UPPER_BOUND }).line ??
    line
  );
}
