import { randomUUID } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { digestOf } from '../../support/digest';
import { textField } from '../../support/fields';
import { namesIn, save } from '../../support/files';

const PATIENCE_SECONDS = 120;
const THIS_COMPUTER = digestOf(hostname());

/** Each process that wants the lock puts a ticket into `folder`. It may go on if it finds no other. */
export function withLock<T>(folder: string, action: () => T): T {
  const own = `${THIS_COMPUTER} ${process.pid} ${randomUUID()}`;
  while (true) {
    save(join(folder, own), '');
    try {
      const others = namesIn(folder).filter((name) => name !== own && /^x\w+ \d+ /.test(name));
      if (others.length === 0) return action();
      for (const ticket of others) removeIfLeftBehind(folder, ticket);
    } finally {
      rmSync(join(folder, own), { force: true });
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + 20 * Math.random());
  }
}

/** Only a ticket whose process is known to have ended is removed. One that stays too long throws. */
function removeIfLeftBehind(folder: string, ticket: string): void {
  const [[computer, pid], file] = [ticket.split(' '), join(folder, ticket)];
  const made = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  const seconds = Math.abs(Date.now() - made) / 1000;
  if (computer === THIS_COMPUTER && (seconds > uptime() || !isRunning(Number(pid))))
    rmSync(file, { force: true });
  else if (seconds > PATIENCE_SECONDS)
    throw new Error(`another hanabi holds these marks; if none is running, delete "${file}"`);
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return textField(error, 'code') === 'EPERM';
  }
}
