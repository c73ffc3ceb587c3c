import type { Card } from '../board/card';
import { BadInput } from '../commands/bad-input';
import type { Command } from '../commands/command';
import { readCommand, readStart } from '../commands/parser';
import { Vocabulary, Words } from '../commands/words';

export const MAX_LINE_LENGTH = 1_000_000;

const VERB = new Vocabulary('Start, Play, Drop or Tell', [
  'Start',
  'Play',
  'Drop',
  'Tell',
] as const);

/** Whoever acts on the commands that a ScriptReader finds. */
export interface ScriptListener {
  start(deck: readonly Card[]): void;
  move(cmd: Command): void;
  /** Gives up the game in progress, and says whether there was one. */
  abandon(): boolean;
}

export interface Problem {
  readonly severity: 'warning' | 'error';
  readonly line: number;
  readonly message: string;
}

/** Turns the lines of one input into calls on a listener, and recovers from bad ones. */
export class ScriptReader {
  private state: 'above first Start' | 'reading' | 'skipping' = 'above first Start';
  private line = 0;
  private title: { readonly line: number; readonly word: string } | undefined;

  constructor(
    private readonly listener: ScriptListener,
    private readonly report: (problem: Problem) => void,
  ) {}

  read(text: string): void {
    this.line++;
    try {
      this.interpret(text);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.skipToNextStart(error.message);
    }
  }

  end(): void {
    this.listener.abandon();
    if (this.state === 'above first Start' && this.title) {
      const message = `expected Start, found ${this.title.word}; the input holds no game`;
      this.report({ severity: 'error', line: this.title.line, message });
    }
  }

  private interpret(text: string): void {
    const words = new Words(text);
    const verb = words.peek(VERB);
    if (verb === 'Start') this.state = 'reading';
    if (this.state === 'skipping') return;
    if (text.length > MAX_LINE_LENGTH) {
      throw new BadInput('at most a million characters', `a longer line from ${words.quoteNext()}`);
    }
    if (words.atEnd) return;

    if (this.state === 'above first Start') {
      if (verb) throw new BadInput('Start before any move', words.quoteNext());
      this.skipTitle(words.quoteNext());
    } else if (verb === 'Start') {
      this.listener.start(readStart(words));
    } else if (verb) {
      this.listener.move(readCommand(words));
    } else {
      throw new BadInput(VERB.description, words.quoteNext());
    }
  }

  private skipTitle(word: string): void {
    if (this.title) return;
    this.title = { line: this.line, word };
    const message = `${word} is not a command; skipping it as a title`;
    this.report({ severity: 'warning', line: this.line, message });
  }

  /** Skipping only the bad line would hand every later move to the wrong player. */
  private skipToNextStart(cause: string): void {
    this.state = 'skipping';
    const effect = this.listener.abandon()
      ? 'the game in progress is dropped'
      : 'skipping to the next Start';
    this.report({ severity: 'error', line: this.line, message: `${cause}; ${effect}` });
  }
}
