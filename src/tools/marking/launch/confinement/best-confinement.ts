import { Bubblewrap } from './bubblewrap';
import type { Confinement } from './confinement';
import { SeatBelts } from './seat-belts';

/** `secrets` are the class and its marks. */
export function bestConfinement(freesCommands: boolean, secrets: readonly string[]): Confinement {
  if (process.platform !== 'linux') return new SeatBelts(freesCommands);
  const bubblewrap = new Bubblewrap(freesCommands, secrets);
  const { works, error } = bubblewrap.probe();
  return works ? bubblewrap : new SeatBelts(freesCommands, error);
}
