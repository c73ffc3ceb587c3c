/** Your work begins here. Give each class that you add a file of its own. */
export class Replay {
  /** Carries out one line of the input. It returns the result if that line ends a game. */
  read(_line: string): string | undefined {
    return undefined;
  }
}
