import type { Checks } from '../attempt';
import { countRisks } from './1-count-risks';
import { tellParity } from './3-tell-parity';
import { beatCautious } from './4-beat-cautious';
import { wrapPlayer } from './5-wrap-player';
import { repairSubstitution } from './6-repair-substitution';
import { ownHierarchy } from './7-own-hierarchy';

/** The checks that use the solution. The kit's page is built without this file. */
export const IN_HANABI: Readonly<Record<string, Checks>> = {
  1: countRisks,
  3: tellParity,
  4: beatCautious,
  5: wrapPlayer,
  6: repairSubstitution,
  7: ownHierarchy,
};
