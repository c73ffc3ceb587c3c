import type { Judgement } from '../../../assignment/check/verdict';
import { isWithin } from '../../../support/files';

const NOT_THERE =
  /(?:Cannot find module|ENOENT|No such file|FileNotFound|NoSuchFile)[^\n]*?[ '"](\/[^'"\n(]+)/i;
const PATH = /[ '"](\/[^'"\n(:]+)/;

/** What a failed program was refused, as far as its own error says. */
export function refusalIn(stderr: string, writable: string): string | undefined {
  const lineWith = (words: RegExp): string | undefined =>
    stderr.split('\n').findLast((line) => words.test(line));
  const [, permission, resource] = /permission: '(\w*)',\s+resource: '(.*)'/.exec(stderr) ?? [];
  // Node doubles each backslash, and begins a path on Windows with \\?\.
  const file = resource?.replaceAll('\\\\', '\\').replace('\\\\?\\', '');
  if (permission?.startsWith('FileSystem')) return `the file ${file}`;
  if (permission === 'ChildProcess') return 'a child process';
  if (stderr.includes('ERR_ACCESS_DENIED')) return `Node's permission ${permission ?? ''}`.trim();
  const byPython = /^\w+Error: hanabi refuses (.*)/m.exec(stderr)?.[1];
  if (byPython) return byPython;
  const readOnly = lineWith(/read-only file system/i);
  if (readOnly)
    return `writing to ${PATH.exec(readOnly)?.[1]?.trim() ?? 'a file outside its folder'}`;
  const missing = NOT_THERE.exec(stderr)?.[1]?.trim();
  if (missing && !isWithin(missing, writable))
    return `the file ${missing}, which is outside its folder`;
  if (
    lineWith(
      /ENETUNREACH|EAI_AGAIN|ECONNREFUSED|Network is unreachable|Connection refused|name resolution|UnknownHost/,
    )
  )
    return 'the network';
  if (lineWith(/EFBIG|File too large|File size limit/)) return 'a file above the limit of size';
  return (
    lineWith(/MemoryError|allocation failed|bad_alloc|out of memory/i) && 'memory above the limit'
  );
}

export function refusalAmong(runs: readonly Judgement[]): string | undefined {
  const refusal = runs.find((run) => run.refusal)?.refusal;
  return refusal && `it was refused ${refusal}`;
}
