import { button } from './editor';
import { Pad, type PageContext } from './pad';
import { stepThrough } from './stepper';

/** A file that can be run, and stepped through. */
export class ExamplePad extends Pad {
  constructor(context: PageContext, file: string, place: HTMLElement, original = file) {
    super(context, file, context.data.fileTexts[original] ?? '', place);
    this.buttons.prepend(
      button('Run', () => this.start((signal) => this.#execute(signal))),
      button('Step', () => this.start((signal) => this.#execute(signal, true))),
    );
  }

  protected override run(signal: AbortSignal): Promise<void> {
    return this.#execute(signal);
  }

  async #execute(signal: AbortSignal, isStepped = false): Promise<void> {
    const { workers, data } = this.context;
    const { said, modules } = await workers.ask('build', this.draft, isStepped);
    signal.throwIfAborted();
    if (said) this.say(said, 'error');
    if (!modules) return;
    const end = await workers.run({ file: this.file, modules, isStepped }, signal, (text) =>
      this.say(text),
    );
    if (end?.failure !== undefined) {
      this.say(`${end.failure}\n`, 'error');
      this.output.scrollTop = this.output.scrollHeight;
    }
    if (end?.story) stepThrough(data.blankPage, end.story);
    else if (!this.output.hasChildNodes())
      this.say('(It printed nothing. To see a value, give it to console.log.)');
  }
}
