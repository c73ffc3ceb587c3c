import { button } from './editor';
import { Pad, type PageContext } from './pad';
import { stepThrough } from './stepper';

/** A lesson's example, or the empty sheet. */
export class ExamplePad extends Pad {
  constructor(context: PageContext, file: string, place: HTMLElement) {
    super(context, file, context.data.fileTexts[file] ?? '', place);
    this.buttons.prepend(
      button('Run', () => this.start((signal) => this.run(signal))),
      button('Step', () => this.start((signal) => this.run(signal, true))),
    );
  }

  protected override async run(signal: AbortSignal, isStepped = false): Promise<void> {
    const { workers, data } = this.context;
    const { said, modules } = await workers.ask('build', this.draft, isStepped);
    signal.throwIfAborted();
    if (said) this.say(said, 'error');
    if (!modules) return;
    const end = await workers.run({ file: this.file, modules, isStepped }, signal, (text) =>
      this.say(text),
    );
    if (end?.failure !== undefined) this.say(`${end.failure}\n`, 'error');
    if (end?.story) stepThrough(data.blankPage, end.story);
  }
}
