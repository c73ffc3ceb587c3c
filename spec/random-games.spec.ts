import { PlayCard } from '../src/solution/commands';
import { parseMove } from '../src/solution/parser';
import { randomTurns, seeds } from './support/random-games';

const TURNS = seeds(100).flatMap((seed) => [...randomTurns(seed)]);

describe('in 100 seeded random games', () => {
  it('the true card is always a candidate', () => {
    const held = TURNS.flatMap((turn) => turn.held);
    expect(held.filter(({ card, knowledge }) => !knowledge.candidates().includes(card))).toEqual(
      [],
    );
  });

  it('a safe play never fails and is never risky', () => {
    let safePlays = 0;
    for (const { before, cmd, outcome } of TURNS) {
      if (
        cmd instanceof PlayCard &&
        before.ownHand[cmd.position].knowledge.isSafeOn(before.table)
      ) {
        safePlays++;
        expect(outcome.mistake).toBeUndefined();
        expect(outcome.isRisky).toBe(false);
      }
    }
    expect(safePlays).toBeGreaterThan(50);
  });

  it('no card is lost or doubled', () => {
    const faulty = TURNS.filter(({ deck, held, after }) => {
      const onTable = String(after.table)
        .split(' ')
        .flatMap(([color, top]) => seeds(Number(top)).map((below) => `${color}${below + 1}`));
      const discards = [...after.discards].flatMap(([card, copies]) => Array(copies).fill(card));
      const seen = [...held.map(({ card }) => card), ...discards, ...onTable].map(String);
      const drawn = deck.slice(0, deck.length - after.cardsLeft).map(String);
      return seen.sort().join() !== drawn.sort().join();
    });
    expect(faulty).toEqual([]);
  });

  it('printing a command and parsing it gives the same command', () => {
    const moves = new Map(TURNS.map(({ cmd }) => [String(cmd), cmd]));
    for (const cmd of moves.values()) expect(parseMove(String(cmd))).toStrictEqual(cmd);
  });

  it('a hint is wrong unless it lists just the cards that have its color or rank', () => {
    const wrong = TURNS.filter(({ before, cmd }) => {
      const [, initial, positions] = String(cmd).match(/^Tell \w+ (.)\w* for cards (.*)/) ?? [];
      const having = before.partnerHand.filter(({ card }) => String(card).includes(initial));
      return initial && having.map(({ position }) => position).join(' ') !== positions;
    });
    expect(wrong.length).toBeGreaterThan(5);
    expect(TURNS.filter(({ outcome }) => outcome.mistake === 'a hint was wrong')).toEqual(wrong);
    expect(TURNS.filter(({ before, cmd }) => cmd.faultIn(before))).toEqual(wrong);
  });
});
