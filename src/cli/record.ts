import { fstatSync, statSync, writeFileSync } from 'node:fs';
import type { Print } from '../solution/players/narration';
import { STDIN } from './game-file';
import { causeOf } from './output';

/** Writes each text at once, so an interrupted run keeps its record. The first one overwrites. */
export function recorder(file: string, input?: string): Print {
  if (input !== undefined && isSameFile(file, input)) {
    throw new Error(`--record would overwrite ${file}, which is being read`);
  }
  let flag = 'w';
  return (text) => {
    try {
      writeFileSync(file, `${text}\n`, { flag });
      flag = 'a';
    } catch (error) {
      throw new Error(`cannot write ${file}: ${causeOf(error)}`, { cause: error });
    }
  };
}

/** Compares the files themselves, since links and redirection give one file many names. */
function isSameFile(file: string, input: string): boolean {
  try {
    const written = statSync(file, { bigint: true });
    const read =
      input === STDIN ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
    return written.isFile() && written.dev === read.dev && written.ino === read.ino;
  } catch {
    return false;
  }
}
