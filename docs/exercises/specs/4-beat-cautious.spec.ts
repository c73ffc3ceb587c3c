import { MyPlayer } from 'attempt/4-beat-cautious';
import { CautiousPlayer, shuffledDecks, simulate, ThoroughPlayer } from 'hanabi-oop';

const DECKS = [...shuffledDecks(300, 1)];

describe('MyPlayer', () => {
  it('averages at least half a card more than cautious', async () => {
    const cautious = await simulate(CautiousPlayer, DECKS);
    const mine = await simulate(MyPlayer, DECKS);
    expect(mine.mean).toBeGreaterThanOrEqual(cautious.mean + 0.5);
  });

  it('never makes a risky play', async () => {
    expect((await simulate(MyPlayer, DECKS)).riskyPlays).toBe(0);
  });

  it('is not a ThoroughPlayer', () => {
    expect(MyPlayer.prototype).not.toBeInstanceOf(ThoroughPlayer);
  });
});
