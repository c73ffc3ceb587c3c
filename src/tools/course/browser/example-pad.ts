import { button } from './editor';
import { Pad, type Study } from './pad';
import { stepThrough } from './stepper';

/** A lesson's example, or the empty sheet. */
export class ExamplePad extends Pad {
  constructor(study: Study, file: string, place: HTMLElement) {
    super(study, file, study.cargo.shelf[file] ?? '', place);
    this.buttons.prepend(
      button('Run', () => this.start((signal) => this.run(signal))),
      button('Step', () => this.start((signal) => this.run(signal, true))),
    );
  }

  protected override async run(signal: AbortSignal, takesPictures = false): Promise<void> {
    const { workers, cargo } = this.study;
    const { said, modules } = await workers.ask('build', this.draft);
    signal.throwIfAborted();
    if (said) this.say(said, 'error');
    if (!modules) return;
    const end = await workers.run({ file: this.file, modules, takesPictures }, signal, (text) =>
      this.say(text),
    );
    if (end?.failure !== undefined) this.say(`${end.failure}\n`, 'error');
    if (end?.story) stepThrough(cargo.blankPage, end.story);
  }
}
