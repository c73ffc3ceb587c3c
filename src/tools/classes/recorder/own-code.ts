import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { causeOf } from '../../support/cause';
import { decode } from '../../support/encoding';
import { fieldOf } from '../../support/fields';
import { isFile, readBytes } from '../../support/files';
import { inRightCase } from '../../support/letter-case';
import type { Place } from '../compiler/syntax';
import { EndlessLoop } from './loop-guard';
import { type Loading, OwnFile } from './own-file';

const ENDINGS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs', '/index.ts', '/index.js'];

/** A student's file and the files that it imports, run with no build step. */
export class OwnCode {
  readonly #files: OwnFile[] = [];
  readonly #loading: Loading;
  #main: OwnFile | undefined;

  constructor(loading: Loading = {}) {
    this.#loading = loading;
  }

  /** Runs a file, once, and returns what it exports. */
  load(path: string, source?: string): unknown {
    const known = this.#files.find((file) => file.fullPath === resolve(path));
    const file = known ?? this.#open(path, source);
    if (!known) this.#run(file);
    return file.module.exports;
  }

  /** Runs a file as a program. */
  async start(path: string): Promise<void> {
    this.#main = this.#open(path);
    await this.#run(this.#main);
  }

  /** The student's own line that an error, or its cause, last passed through. */
  placeOf(error: unknown): Place | undefined {
    if (error instanceof EndlessLoop) return error.place;
    if (typeof error !== 'object' || error === null) return undefined;
    const frames = String(fieldOf(error, 'stack')).split('\n');
    const [place] = frames.flatMap((frame) =>
      this.#files.flatMap((file) => file.placeIn(frame) ?? []),
    );
    return this.placeOf(fieldOf(error, 'cause')) ?? place;
  }

  /** An error in one line, led by the student's line if it has one. */
  describe(error: unknown): string {
    const place = this.placeOf(error);
    const cause = causeOf(error)
      .replace(/\nRequire stack:.*/s, '')
      .replace(
        /^await is only valid.*/,
        'here, await is valid only in an async function, or in the main file of `run`',
      );
    return place ? `${place.file}:${place.line}: ${cause}` : cause;
  }

  #open(path: string, source = decode(readBytes(path))): OwnFile {
    const file = new OwnFile(path, source, this.#loading);
    this.#files.push(file);
    return file;
  }

  #run(file: OwnFile): unknown {
    const load = (name: string): unknown => this.#require(name, file);
    return file.run(Object.assign(load, { main: this.#main?.module }), file === this.#main);
  }

  #require(name: string, from: OwnFile): unknown {
    // The classes that a student extends must be the very ones that are running.
    if (name === 'hanabi-oop') return require('hanabi-oop');
    const stem = inRightCase(join(dirname(from.path), name.replace(/\.[cm]?[jt]s$/, '')));
    const own = ENDINGS.map((ending) => stem + ending).find(isFile);
    return name.startsWith('.') && own ? this.load(own) : createRequire(from.fullPath)(name);
  }
}
