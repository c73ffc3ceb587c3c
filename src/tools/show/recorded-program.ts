import { MAX_MOMENTS, Moments } from '../classes/recorder/moments';
import { Pictures } from '../classes/recorder/pictures';
import { listen } from '../classes/recorder/probe';
import type { RunningClass } from '../classes/recorder/running-class';
import { markedLinesOf } from '../support/marked-lines';
import type { Story } from './browser/story';
import { ClassList, colored } from './class-list';
import { PROGRAM_LENS } from './lens';
import { Transcript } from './transcript';

const MAX_OUTPUT = 200_000;
const MAX_CLASSES = 100;

/** The moments of any program, and its output. */
export class RecordedProgram {
  readonly #pictures = new Pictures();
  readonly #transcript = new Transcript();
  readonly #moments = new Moments({
    lens: PROGRAM_LENS,
    pictures: this.#pictures,
    limit: MAX_MOMENTS,
    printed: () => this.#transcript.text.length,
  });
  readonly #declared: RunningClass[] = [];
  #written = 0;

  constructor() {
    listen(this.#pictures);
    listen({
      declare: (kind) =>
        kind.isOwn && this.#declared.length < MAX_CLASSES && this.#declared.push(kind),
    });
  }

  write(output: string): void {
    this.#transcript.write(output.slice(0, Math.max(MAX_OUTPUT - this.#written, 0)));
    this.#written += output.length;
  }

  /** The whole program is one turn of the story. */
  story(title: string, ending: string): Story {
    this.#moments.finish();
    const { all, calls, sources, cut } = this.#moments;
    const classes = new ClassList();
    for (const kind of this.#declared) classes.indexOf(kind);
    const turn = { command: title, calls: calls.map((call) => classes.callOf(call)), moments: all };
    const files = [...sources].map(([file, text]) => [file, markedLinesOf(colored(text))] as const);
    const remarks = [cut, this.#written > MAX_OUTPUT && 'Only the start of its output is shown.'];
    return {
      title,
      classes: classes.nodes,
      turns: [{ ...turn, outcome: '' }],
      states: this.#pictures.states,
      files: Object.fromEntries(files),
      output: this.#transcript.text,
      ending: [ending, ...remarks].filter(Boolean).join(' '),
    };
  }
}
