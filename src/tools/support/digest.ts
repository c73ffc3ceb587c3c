import { createHash } from 'node:crypto';

/** A short text that changes whenever the content does. A letter leads it, so Excel leaves it alone. */
export function digestOf(...parts: (string | Uint8Array)[]): string {
  const hash = parts.reduce((soFar, part) => soFar.update(part).update('\0'), createHash('sha256'));
  return `x${hash.digest('hex').slice(0, 16)}`;
}
