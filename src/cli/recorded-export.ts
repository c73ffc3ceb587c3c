import { createRequire } from 'node:module';
import { fieldOf, isFunction } from '../tools/support/fields';
import { packaged } from '../tools/support/package';

/** A function of recorded.ts, as the build has prepared it. */
export function recordedExport(name: string): (...args: unknown[]) => unknown {
  const found = fieldOf(createRequire(__filename)(packaged('dist/recorded.js')), name);
  if (!isFunction(found)) throw new Error('the build is out of date; run: npm run build');
  return found;
}
