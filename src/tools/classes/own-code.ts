import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { decode } from '../support/encoding';
import { cannotRead, isFile } from '../support/files';
import { OwnFile, type Place } from './own-file';

/** A student's file and the files that it imports, run with no build step. */
export class OwnCode {
  readonly files: OwnFile[] = [];

  /** Runs a file, once, and returns what it exports. */
  load(path: string, source?: string): unknown {
    const known = this.files.find((file) => file.path === path);
    if (known) return known.module.exports;
    const file = new OwnFile(path, source ?? read(path));
    this.files.push(file);
    file.run((name) => this.#require(name, file));
    return file.module.exports;
  }

  /** The student's own line that an error, or its cause, last passed through. */
  placeOf(error: unknown): Place | undefined {
    if (typeof error !== 'object' || error === null) return undefined;
    const frames = 'stack' in error ? String(error.stack).split('\n') : [];
    const [place] = frames.flatMap((frame) =>
      this.files.flatMap((file) => file.placeIn(frame) ?? []),
    );
    return ('cause' in error ? this.placeOf(error.cause) : undefined) ?? place;
  }

  #require(name: string, from: OwnFile): unknown {
    // The classes that a student extends must be the very ones that are running.
    if (name === 'hanabi-oop') return createRequire(__filename)(name);
    const stem = join(dirname(from.path), name.replace(/\.[cm]?[jt]s$/, ''));
    const own = ['.ts', '.js', '.mjs', '.cjs', '/index.ts', '/index.js']
      .map((ending) => stem + ending)
      .find(isFile);
    return name.startsWith('.') && own ? this.load(own) : createRequire(from.fullPath)(name);
  }
}

function read(path: string): string {
  try {
    return decode(readFileSync(path));
  } catch (error) {
    throw cannotRead(path, error);
  }
}
