import type { Lens } from '../classes/recorder/call-line';
import type { Call } from '../classes/recorder/probe';

export const PROGRAM_LENS: Lens = { isShown: (call) => !isInsideHelper(call) };

/** What this package's small helper classes do inside is left out. */
export function isInsideHelper({ caller }: Call): boolean {
  for (let call = caller; call; call = call.caller) {
    if (!call.owner.isOwn && /\/(hand|knowledge|table)\.ts$/.test(call.owner.file)) return true;
  }
  return false;
}
