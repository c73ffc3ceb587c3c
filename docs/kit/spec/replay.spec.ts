import { Replay } from '../src/replay';

it('ends the game on a card that does not fit', () => {
  const replay = new Replay();
  replay.read('Start new game with deck R2 W4 G1 Y3 B5 R1 B1 R4 W2 G3 Y1 W1');
  expect(replay.read('Play card 0')).toBe('Turn: 1, cards: 0, with risk: 0');
});
