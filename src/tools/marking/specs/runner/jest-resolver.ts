// Lets jest find a student's imports as their compiler does.
import { join } from 'node:path';
import { fileImported } from '../../../support/imports';

interface Search {
  readonly basedir: string;
  readonly defaultResolver: (name: string, search: Search) => string;
}

export function sync(name: string, search: Search): string {
  const isOwn = !search.basedir.includes('node_modules');
  const own = isOwn ? fileImported(name, join(search.basedir, 'any.ts')) : undefined;
  return own ?? search.defaultResolver(name, search);
}
