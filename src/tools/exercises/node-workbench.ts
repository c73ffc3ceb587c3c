import type ts from 'typescript';
import { compile } from '../classes/compiler/compiler';
import { STRICT } from '../classes/compiler/options';
import { OwnCode } from '../classes/recorder/own-code';
import { realPathOf } from '../support/files';
import { packaged } from '../support/package';
import { CONSOLE_TYPE, type Workbench } from './workbench';

export class NodeWorkbench implements Workbench {
  readonly file: string;
  readonly #code = new OwnCode({ records: 'calls', guardsLoops: true });

  /** `path` is below the folder of this package. */
  constructor(path: string) {
    this.file = packaged(path);
  }

  compile(source: string): ts.Program {
    const texts = new Map([
      [this.file, source],
      [packaged('globals.d.ts'), CONSOLE_TYPE],
    ]);
    return compile({ files: [...texts.keys()], options: STRICT, texts });
  }

  load(source: string): unknown {
    return this.#code.load(this.file, source);
  }

  linesIn(error: unknown): number[] {
    const places = this.#code.placesOf(error);
    return places
      .filter(({ file }) => realPathOf(file) === realPathOf(this.file))
      .map(({ line }) => line);
  }
}
