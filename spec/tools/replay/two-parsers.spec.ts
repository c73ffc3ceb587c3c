// The grammar stands twice: plainly in the solution, and tolerantly in the tools.
import { isStart, parseDeck, parseMove } from '../../../src/solution/parser';
import { Random } from '../../../src/tools/players/random';
import { parseCommand, readStart } from '../../../src/tools/replay/parse';
import { startLine } from '../../../src/tools/replay/script';
import { Words } from '../../../src/tools/replay/words';
import { START } from '../../support/game';

const LINES = [
  'Play card 0',
  'Drop card 4',
  'Tell color Red for cards 0 3',
  'Tell rank 1 for cards 2 4',
  'Tell rank 5 for cards',
  START,
];
const OTHERS = 'Green Blue White Yellow Pink red 3 6 -1 01 1.0 NaN R6 r1 colour PLAY #';
const WORDS = ['', ...[...LINES, OTHERS].join(' ').split(' ')];

/** A right line in which up to two words are changed, added or left out. */
function randomLine(random) {
  const words = random.pick(LINES).split(' ');
  for (let edits = random.below(3); edits > 0; edits--) {
    const added = random.below(3) > 0 ? [random.pick(WORDS)] : [];
    words.splice(random.below(words.length + 1), random.below(2), ...added);
  }
  return words.join(' ');
}

function attempt(parse) {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

it('the plain parser reads just the lines that the tolerant one prints, and reads them alike', () => {
  const random = new Random(1);
  const lines = new Set(Array.from({ length: 6000 }, () => randomLine(random)));
  let read = 0;
  for (const line of lines) {
    const deck = attempt(() => readStart(new Words(line)));
    const cmd = attempt(() => parseCommand(line));
    const isAsPrinted = line === (deck ? startLine(deck) : cmd?.toString());
    const plain = attempt(() => (isStart(line) ? parseDeck(line) : parseMove(line)));
    if (isAsPrinted) read++;
    expect([line, plain]).toStrictEqual([line, isAsPrinted ? (deck ?? cmd) : undefined]);
  }
  expect(read).toBeGreaterThan(100);
  expect(lines.size - read).toBeGreaterThan(1000);
});
