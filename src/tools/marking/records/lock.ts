import { randomUUID } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { digestOf } from '../../support/digest';
import { textField } from '../../support/fields';
import { namesIn, save } from '../../support/files';

// No action takes this long, so such a ticket has lost its owner, even if the process ID is in use again.
const MAX_AGE_MILLISECONDS = 30_000;
const THIS_COMPUTER = digestOf(hostname());

/** Each process that wants the lock puts a ticket into `folder`. It may go on if it finds no other. */
export function withLock<T>(folder: string, action: () => T): T {
  const own = `${THIS_COMPUTER} ${process.pid} ${randomUUID()}`;
  while (true) {
    save(join(folder, own), '');
    try {
      const others = namesIn(folder).filter((ticket) => ticket !== own);
      for (const ticket of others.filter((one) => isLeftBehind(folder, one)))
        rmSync(join(folder, ticket), { force: true });
      if (others.length === 0) return action();
    } finally {
      rmSync(join(folder, own), { force: true });
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + 20 * Math.random());
  }
}

function isLeftBehind(folder: string, ticket: string): boolean {
  const [computer, pid] = ticket.split(' ');
  try {
    if (computer === THIS_COMPUTER) process.kill(Number(pid), 0);
  } catch (error) {
    if (textField(error, 'code') !== 'EPERM') return true;
  }
  const made = statSync(join(folder, ticket), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return made > 0 && Math.abs(Date.now() - made) > MAX_AGE_MILLISECONDS;
}
