import type { Checks } from '../attempt';
import { ownConstructor } from './0-own-constructor';
import { replaceSwitch } from './2-replace-switch';
import { addAFee } from './8-add-a-fee';
import { twoLists } from './9-two-lists';
import { keepThePromise } from './10-keep-the-promise';
import { wrapASensor } from './11-wrap-a-sensor';
import { carPark } from './12-car-park';
import { hiddenState } from './hidden-state';
import { IN_HANABI } from './in-hanabi';

const CHECKS: Readonly<Record<string, Checks>> = {
  0: ownConstructor,
  2: replaceSwitch,
  8: addAFee,
  9: twoLists,
  10: keepThePromise,
  11: wrapASensor,
  12: carPark,
  ...IN_HANABI,
};

/** Every exercise but the last also asks for hidden fields. */
export function checksOf(number: string): Checks {
  const checks = CHECKS[number];
  if (!checks) throw new Error(`exercise ${number} has no checks`);
  return checks === carPark ? checks : { ...checks, ...hiddenState };
}
