import { Bubblewrap } from './bubblewrap';
import type { Confinement } from './confinement';
import { SeatBelts } from './seat-belts';

/** `secrets` are the class and its marks. */
export function bestConfinement(freesCommands: boolean, secrets: readonly string[]): Confinement {
  const bubblewrap = process.platform === 'linux' && new Bubblewrap(freesCommands, secrets);
  return bubblewrap && bubblewrap.works ? bubblewrap : new SeatBelts(freesCommands);
}
