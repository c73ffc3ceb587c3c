import { parseCommand } from '../../src/commands/parser';
import { PlayCard } from '../../src/commands/play-card';
import { randomTurns, seeds } from '../support/random-games';

function* allTurns() {
  for (const seed of seeds(100)) yield* randomTurns(seed);
}

describe('in 100 seeded random games', () => {
  it('the true card is always a candidate', () => {
    for (const { game } of allTurns()) {
      const held = [game.first, game.second].flatMap((player) => player.query().partnerHand);
      const lost = held.filter(({ card, knowledge }) => !knowledge.candidates().includes(card));
      expect(lost).toEqual([]);
    }
  });

  it('a safe play never fails and is never risky', () => {
    let safePlays = 0;
    for (const { before, cmd, outcome } of allTurns()) {
      if (
        cmd instanceof PlayCard &&
        before.ownHand[cmd.position].knowledge.isSafeOn(before.table)
      ) {
        safePlays++;
        expect([outcome.mistake, outcome.isRisky]).toEqual([undefined, false]);
      }
    }
    expect(safePlays).toBeGreaterThan(50);
  });

  it('no card is lost or doubled', () => {
    for (const { deck, game } of allTurns()) {
      const onTable = game.table
        .split(' ')
        .flatMap(([color, top]) => seeds(Number(top)).map((below) => `${color}${below + 1}`));
      const seen = [...game.hands, game.discards, ...onTable].join(' ').match(/\S+/g) ?? [];
      const drawn = deck.slice(0, deck.length - game.cardsLeft).map(String);
      expect(seen.sort().join()).toBe(drawn.sort().join());
    }
  });

  it('printing a command and parsing it gives the same command', () => {
    for (const { cmd } of allTurns()) expect(parseCommand(String(cmd))).toStrictEqual(cmd);
  });

  it('a command knows from the view alone whether the board will call it a wrong hint', () => {
    for (const { before, cmd, outcome } of allTurns()) {
      const verdict = outcome.mistake === 'a hint was wrong' ? String(outcome) : undefined;
      expect(cmd.faultIn(before)).toBe(verdict);
    }
  });
});
