import type { Checks } from '../attempt';
import { ownConstructor } from './0-own-constructor';
import { countRisks } from './1-count-risks';
import { replaceSwitch } from './2-replace-switch';
import { tellParity } from './3-tell-parity';
import { beatCautious } from './4-beat-cautious';
import { wrapPlayer } from './5-wrap-player';
import { repairSubstitution } from './6-repair-substitution';
import { ownHierarchy } from './7-own-hierarchy';
import { hiddenState } from './hidden-state';

/** The checks of each exercise, by its number. */
export const CHECKS: readonly Checks[] = [
  ownConstructor,
  countRisks,
  replaceSwitch,
  tellParity,
  beatCautious,
  wrapPlayer,
  repairSubstitution,
  ownHierarchy,
].map((checks) => ({ ...checks, ...hiddenState }));
