import type ts from 'typescript';
import { CONSOLE_TYPE, type Workbench } from '../../exercises/workbench';
import type { FileTexts } from '../messages';
import { Library } from './library';
import { Loader } from './loader';

export class BrowserWorkbench implements Workbench {
  readonly #library: Library;
  #loader = new Loader({});

  constructor(
    fileTexts: FileTexts,
    readonly file: string,
  ) {
    this.#library = new Library(fileTexts, [], CONSOLE_TYPE);
  }

  compile(text: string): ts.Program {
    return this.#library.open({ file: this.file, text }).program;
  }

  load(text: string): unknown {
    this.#library.open({ file: this.file, text });
    this.#loader = new Loader(this.#library.modulesOf(this.file, 'calls'));
    return this.#loader.load(this.file);
  }

  linesIn(error: unknown): number[] {
    const places = this.#loader.placesOf(error);
    return places.filter(({ file }) => `/${file}` === this.file).map(({ line }) => line);
  }
}
