/** The game's only way to the outside world, so that a spec can stand in for the person. */
export interface Terminal {
  print(text: string): void;
  ask(): string;
}
