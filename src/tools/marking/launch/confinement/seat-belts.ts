import { delimiter, dirname, join, relative, sep } from 'node:path';
import type { Launch } from '../../../assignment/check/run-program';
import { isWithin, namesIn, realPathOf } from '../../../support/files';
import { packaged } from '../../../support/package';
import { Confinement, type Start } from './confinement';

const PYTHON_HOOK = packaged('src/tools/marking/launch/confinement/python');
const NODE_HOOK = packaged('dist/tools/marking/launch/confinement/node-hook.cjs');
const WITH_HOOK = [`--allow-fs-read=${NODE_HOOK}`, '--require', NODE_HOOK];
const DEVICES = [
  ...['stdin', 'null'].map((name) => `--allow-fs-read=/dev/${name}`),
  ...['stdout', 'stderr', 'null'].map((name) => `--allow-fs-write=/dev/${name}`),
];
const PERMISSION = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

/** What Node and Python can do themselves, on any system. */
export class SeatBelts extends Confinement {
  override readonly description: string;
  readonly #advice: string;

  /** `failure` is bwrap's own error, if it is installed. */
  constructor(freesCommands: boolean, failure?: string) {
    super(freesCommands);
    const reason = failure ? `bwrap fails here (${failure})` : 'there is no bwrap here';
    this.description = `Node's permission model and an audit hook for Python, since ${reason}`;
    this.#advice = failure
      ? `it fails here with "${failure}"; on Ubuntu 24.04, AppArmor needs a profile for it (see Confinement in docs/teacher/scoring.md)`
      : 'install the package bubblewrap on Linux (or in WSL)';
  }

  override get obstacleToCommands(): string | undefined {
    return this.freesCommands
      ? undefined
      : `a command of --run, --build or hanabi.json can be confined only by bwrap; ${this.#advice}, or add --unconfined if you trust the code`;
  }

  protected override enclose(start: Start, writable: string): Launch {
    const { command, args, env, libraries } = start;
    if (start.shell) throw new Error(this.obstacleToCommands);
    if (command !== process.execPath) {
      const PYTHONPATH = [PYTHON_HOOK, env?.PYTHONPATH].join(delimiter);
      return { ...start, env: { ...env, PYTHONPATH } };
    }
    const readable = [writable, ...(libraries ?? [])].flatMap(withoutOurPackage);
    const flags = [
      PERMISSION,
      ...readable.map((pattern) => `--allow-fs-read=${pattern}`),
      `--allow-fs-write=${join(writable, '*')}`,
      ...(process.platform === 'win32' ? [] : DEVICES),
      ...(libraries ? ['--allow-addons'] : WITH_HOOK),
      '--disable-warning=ExperimentalWarning',
      '--disable-warning=SecurityWarning',
    ];
    return { ...start, args: [...flags, ...args] };
  }
}

/** Node's patterns cannot make an exception. So they list the first letters of what lies beside our package. */
function withoutOurPackage(folder: string): string[] {
  const ours = realPathOf(packaged('.'));
  if (!isWithin(ours, folder) || isWithin(folder, packaged('node_modules')))
    return [join(folder, '*')];
  const [way = ''] = relative(folder, ours).split(sep);
  const beginnings = namesIn(folder)
    .filter((name) => name !== way)
    .map((name) => (name[0] === way[0] ? join(name, '*') : `${name[0]}*`));
  const inner = dirname(ours) === folder ? [] : withoutOurPackage(join(folder, way));
  return [...new Set(beginnings)].map((pattern) => join(folder, pattern)).concat(inner);
}
