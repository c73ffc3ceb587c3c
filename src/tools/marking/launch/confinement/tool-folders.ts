// Which folders a program must see, so that the compilers and interpreters of this computer work.
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { isWithin, namesIn, realPathOf } from '../../../support/files';
import { TOOL_HOME } from './confinement';

// The rest of /etc may hold passwords.
const SETTINGS =
  /^(ld\.so.*|alternatives|passwd|group|nsswitch\.conf|localtime|os-release|\.?java.*|mono|maven|dotnet|python.*|crypto-policies)$/;
const BESIDE_BIN = ['lib', 'lib64', 'libexec', 'include', 'conf', 'jre', 'pyvenv.cfg'];
const OF_A_VERSION_MANAGER = ['versions', 'version', 'plugins', 'pyenv.d', 'rbenv.d', 'installs'];

export const SYSTEM = [
  ...['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'],
  ...namesIn('/etc').flatMap((name) => (SETTINGS.test(name) ? `/etc/${name}` : [])),
];

/** Each folder of the PATH, each tool that a link there leads to, and what these need. */
export function toolsOnThePath(): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const targets = folders
    .filter((folder) => basename(folder) !== '.bin')
    .flatMap((folder) => namesIn(folder).map((name) => realPathOf(join(folder, name))));
  const homes = Object.entries(process.env).flatMap(([name, value]) =>
    TOOL_HOME.test(name) && value ? value : [],
  );
  const outside = targets.filter((file) => !folders.includes(dirname(file)));
  const linked = outside.map((file) => (basename(dirname(file)) === 'bin' ? dirname(file) : file));
  const all = [...new Set([...folders, ...linked])].flatMap(partsOfTool);
  return [...all, ...homes].filter((path) => isAbsolute(path) && !isWithin(homedir(), path));
}

/** For ~/.pyenv/shims that is most of ~/.pyenv, but for ~/bin it is nothing more. */
export function partsOfTool(folder: string): string[] {
  const root = dirname(folder);
  if (basename(folder) === '.bin') return [root];
  if (!['bin', 'shims'].includes(basename(folder)) || isWithin(homedir(), root)) return [folder];
  // Go needs the sources of its library, and its own tools.
  if (namesIn(join(root, 'pkg')).includes('tool')) return [root];
  return [
    folder,
    ...['bin', ...BESIDE_BIN, ...OF_A_VERSION_MANAGER].map((name) => join(root, name)),
  ];
}
