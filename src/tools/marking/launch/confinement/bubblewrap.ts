import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Launch } from '../../../assignment/check/run-program';
import {
  isFile,
  isWithin,
  makeTemporaryFolder,
  realPathOf,
  removeIfFree,
} from '../../../support/files';
import { packaged } from '../../../support/package';
import { Confinement, type Start } from './confinement';
import { partsOfTool, SYSTEM, toolsOnThePath } from './tool-folders';

const MEGABYTES = { memory: 2000, file: 200 };
// The shell counts memory in kilobytes, and a file in blocks of 512 bytes.
const WITH_LIMITS = `ulimit -c 0; ulimit -d ${1024 * MEGABYTES.memory}; ulimit -f ${2048 * MEGABYTES.file}; exec "$@"`;
const ISOLATION = ['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'];
const DEVICES = ['--proc', '/proc', '--dev', '/dev'];
const PLACES_OF_A_PACKAGE = ['', 'node_modules', 'lib/node_modules', 'local/lib/node_modules'];
// .NET would otherwise make a file of two terabytes in memory.
const FOR_DOTNET = { DOTNET_EnableWriteXorExecute: '0' };

/** Linux's bwrap. The program sees the system and the tools on the PATH, and writes only in its own folder. */
export class Bubblewrap extends Confinement {
  override readonly description =
    'bwrap. A program can reach only its own files, and has no network';
  readonly #tools = toolsOnThePath();
  readonly #secrets: readonly string[];
  readonly #tmpfs = [...sizeFlags(), '--tmpfs'];
  readonly #views = new Map<string, string[]>();

  /** `secrets` stay hidden even if they lie among the tools. */
  constructor(freesCommands: boolean, secrets: readonly string[]) {
    super(freesCommands);
    const inUse = [process.cwd(), homedir()].filter(
      (folder) => !isWithin(process.execPath, folder),
    );
    this.#secrets = [...secrets, packaged('.'), ...inUse].map(realPathOf);
  }

  /** It may be missing, or forbidden, as in many containers. */
  probe(): { works: boolean; error?: string } {
    const writable = makeTemporaryFolder();
    const start = { command: process.execPath, args: ['-e', ''] };
    const { command, args, inherited: env } = this.confine(start, writable);
    const { status, stderr, error } = spawnSync(command, args, { env, encoding: 'utf8' });
    removeIfFree(writable);
    return { works: status === 0, error: error ? undefined : stderr.trim().split('\n')[0] };
  }

  protected override enclose(start: Start, writable: string): Launch {
    const { command, args, shell, cwd = writable, env } = start;
    const view = this.#viewFor(start);
    const program = shell ? ['/bin/sh', '-c', command] : [command, ...args];
    const own = ['--bind', writable, writable, '--remount-ro', '/', '--chdir', cwd];
    return {
      ...start,
      command: 'bwrap',
      args: [...ISOLATION, ...view, ...own, '/bin/sh', '-c', WITH_LIMITS, 'sh', ...program],
      env: { ...env, ...FOR_DOTNET },
      shell: false,
    };
  }

  /** A deeper folder is mounted later, so a library can show through a secret, and a secret can lie in a tool. */
  #viewFor({ command, shell, libraries = [] }: Start): string[] {
    const key = JSON.stringify([shell ?? command, libraries]);
    const known = this.#views.get(key);
    if (known) return known;
    const own = shell
      ? []
      : [command, realPathOf(command)].flatMap((file) => partsOfTool(dirname(file)));
    const tools = [...new Set([...this.#tools, ...own])].filter(
      (path) => !this.#secrets.includes(realPathOf(path)) && !isInSystem(path),
    );
    // Each mount costs time.
    const outermost = tools.filter(
      (path) => !tools.some((other) => other !== path && isWithin(path, other)),
    );
    const shown = [...SYSTEM, ...outermost, ...libraries].filter(existsSync);
    const copies = shown.flatMap((path) =>
      PLACES_OF_A_PACKAGE.map((way) => join(path, way, 'hanabi-oop')),
    );
    const hidden = [...this.#secrets, ...copies.filter(existsSync).map(realPathOf)].filter(
      (secret) =>
        existsSync(secret) &&
        !shown.includes(secret) &&
        shown.some((path) => isWithin(secret, path)),
    );
    const mounts = [
      ...shown.map((path) => ({ path, flags: flagsToShow(path) })),
      ...hidden.map((path) => ({
        path,
        flags: isFile(path) ? ['--ro-bind', '/dev/null', path] : [...this.#tmpfs, path],
      })),
    ].sort((a, b) => a.path.length - b.path.length);
    const temporary = ['/tmp', '/var/tmp'].flatMap((path) => [...this.#tmpfs, path]);
    const view = [...DEVICES, ...temporary, ...mounts.flatMap(({ flags }) => flags)];
    this.#views.set(key, view);
    return view;
  }
}

/** A temporary folder lies in memory. Before version 0.7, as on Ubuntu 22.04, bwrap cannot limit it. */
function sizeFlags(): string[] {
  const { error, stdout } = spawnSync('bwrap', ['--help']);
  return !error && stdout.includes('--size') ? ['--size', String(1e6 * MEGABYTES.file)] : [];
}

function isInSystem(path: string): boolean {
  return SYSTEM.some((folder) => isWithin(path, folder));
}

/** /bin is often a link into /usr. */
function flagsToShow(path: string): string[] {
  const isLink = dirname(path) === '/' && lstatSync(path).isSymbolicLink();
  return isLink ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
}
