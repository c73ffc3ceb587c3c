import type { Outcome } from 'hanabi-oop';

export interface Commentator {
  comment(outcome: Outcome): string;
}

export abstract class NamedCommentator implements Commentator {
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  comment(outcome: Outcome): string {
    return `${this.#name}: ${this.remark(outcome)}`;
  }

  protected abstract remark(outcome: Outcome): string;
}

export class CalmCommentator extends NamedCommentator {
  protected override remark(outcome: Outcome): string {
    return outcome.toString();
  }
}

export class NervousCommentator extends NamedCommentator {
  protected override remark(outcome: Outcome): string {
    if (outcome.mistake) return 'Oh no!';
    return outcome.isRisky ? 'That was close!' : 'Good.';
  }
}

export class Silence implements Commentator {
  comment(): string {
    return '...';
  }
}

export function commentAll(commentators: readonly Commentator[], outcome: Outcome): string[] {
  return commentators.map((commentator) => commentator.comment(outcome));
}
