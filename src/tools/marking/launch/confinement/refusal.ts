// Under seat belts, a hook in the program's own process notes what it is refused, even if the program catches the error.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Judgement } from '../../../assignment/check/verdict';
import { fileInside, readText } from '../../../support/files';
import { clip } from '../../../support/visible';

/** Both hooks write to a file of this name, in the program's temporary folder. */
const NOTES = '.hanabi-refused';

/** The first thing that the last run was refused. */
export function takeRefusal(writable: string): string | undefined {
  const file = fileInside(writable, NOTES);
  const refusal = file && clip(readText(file), 200);
  if (file) rmSync(join(writable, NOTES), { force: true });
  return refusal;
}

export function refusalAmong(runs: readonly Judgement[]): string | undefined {
  const refusal = runs.find((run) => run.refusal)?.refusal;
  return refusal && `it was refused ${refusal}`;
}
