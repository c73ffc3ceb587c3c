import {
  accessSync,
  constants,
  fstatSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Print } from '../solution/players';
import { isFile, makeTemporaryFolder, writing } from '../tools/support/files';
import { STDIN } from './game-file';
import type { Io } from './io';

/** Runs `work` with a function that writes to the --record file. `input` is read meanwhile. */
export async function withRecord(
  { file, input }: { file: string | undefined; input: string | undefined },
  io: Io,
  work: (record?: Print) => Promise<void>,
): Promise<void> {
  if (file === undefined) return work();
  if (input === undefined || !isFile(file)) return work(recorder(file));
  if (isSameFile(file, input === STDIN ? io.streams.stdin.fd : input)) {
    throw new Error(`--record would overwrite ${file}, which is being read`);
  }

  // The old file may be feeding the input through a pipe, so it is replaced only at the end.
  writing(file, () => accessSync(file, constants.W_OK));
  const folder = makeTemporaryFolder();
  const draft = join(folder, 'record.in');
  try {
    await work(recorder(draft));
    if (isFile(draft)) writing(file, () => writeFileSync(file, readFileSync(draft)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Writes each text at once, so an interrupted run keeps its record. The first one overwrites. */
function recorder(file: string): Print {
  let flag = 'w';
  return (text) => {
    writing(file, () => writeFileSync(file, `${text}\n`, { flag }));
    flag = 'a';
  };
}

/** Compares the files themselves, since links and redirection give one file many names. */
function isSameFile(file: string, input: string | number | undefined): boolean {
  if (input === undefined) return false;
  try {
    const exact = { bigint: true } as const;
    const written = statSync(file, exact);
    const read = typeof input === 'number' ? fstatSync(input, exact) : statSync(input, exact);
    return written.dev === read.dev && written.ino === read.ino;
  } catch {
    return false;
  }
}
