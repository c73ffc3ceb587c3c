import type { Card } from '../solution/board/card';
import { linesOf, nameOf, readerFor } from './game-file';
import { drained, EXIT_BAD_INPUT, printError, raiseExitStatus } from './output';

/** The deck of each Start line in a game file. Bad input is reported as in a replay. */
export async function* decksIn(file: string): AsyncGenerator<readonly Card[]> {
  const waiting: (readonly Card[])[] = [];
  let found = 0;
  const reader = readerFor(file, (deck) => {
    waiting.push(deck);
    found++;
    return { isOver: true, move: () => undefined };
  });
  for await (const lines of linesOf(file)) {
    for (const line of lines) reader.read(line);
    yield* waiting.splice(0);
    await drained();
  }
  reader.end();
  if (found === 0) {
    printError(`hanabi: ${nameOf(file)} holds no deck to play`);
    raiseExitStatus(EXIT_BAD_INPUT);
  }
}
