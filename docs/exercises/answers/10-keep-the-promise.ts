export class Inbox {
  readonly #messages: string[] = [];

  /** Keeps the message, just as it is. Returns how many messages there are now. */
  add(message: string): number {
    this.#messages.push(message);
    return this.#messages.length;
  }
  all(): string[] {
    return this.#messages.slice();
  }
}

/** An inbox that knows how many of its messages shout. A message shouts if it ends in `!`. */
export class CalmInbox extends Inbox {
  #shouts = 0;

  override add(message: string): number {
    if (message.endsWith('!')) this.#shouts++;
    return super.add(message);
  }
  shouts(): number {
    return this.#shouts;
  }
}
