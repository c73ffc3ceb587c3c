// A solution that shares no code or design with the reference, and has the bug that it is told to.
// As a program: node student.js [BUG]
const { readFileSync } = require('node:fs');

const unknown = (card) => ({
  card,
  options: [new Set('RGBWY'), new Set('12345')],
  misses: [[], []],
});

function solve(input, bug) {
  const output = [];
  let game;

  function start(deck) {
    const old = game;
    if (bug === 'prints an unfinished game' && old && !old.over) finish();
    if (bug === 'cuts decks at 50 cards') deck.splice(50);
    const hands = [0, 1].map(() => deck.splice(0, 5).map(unknown));
    game = {
      deck,
      hands,
      table: { R: 0, G: 0, B: 0, W: 0, Y: 0 },
      gone: [],
      turn: 0,
      cards: 0,
      risk: 0,
    };
    if (bug === 'carries the table into the next game' && old) game.table = old.table;
    if (bug === 'carries risk into the next game' && old) game.risk = old.risk;
  }

  function finish() {
    game.over = true;
    output.push(`Turn: ${game.turn}, cards: ${game.cards}, with risk: ${game.risk}\n`);
  }

  const fits = ([color, rank]) => game.table[color] + 1 === Number(rank);

  function isCertain({ options: [colors, ranks], misses }, partner) {
    let cards = [...colors].flatMap((color) => [...ranks].map((rank) => color + rank));
    if (bug === 'counts cards') {
      const seen = [...game.gone, ...partner.map(({ card }) => card)];
      cards = cards.filter(
        (card) => seen.filter((other) => other === card).length < [3, 2, 2, 2, 1][card[1] - 1],
      );
    }
    if (
      bug === 'counts a repeated hint twice' &&
      [colors, ranks].every((set, side) => set.size === 1 || misses[side].length >= 4)
    )
      return true;
    if (bug === 'needs the exact card' && cards.length > 1) return false;
    if (bug === 'doubts a card with two or three colors' && [2, 3].includes(colors.size))
      return false;
    return cards.every(fits);
  }

  function tell(partner, side, value, positions) {
    const matching = [0, 1, 2, 3, 4].filter((position) => partner[position].card[side] === value);
    const isPart = positions.every((position) => matching.includes(position));
    if (!isPart || (bug !== 'accepts an incomplete hint' && matching.length !== positions.length))
      return false;
    partner.forEach(({ options, misses }, position) => {
      if (positions.includes(position)) return (options[side] = new Set(value));
      if (bug !== 'ignores what a hint leaves out') options[side].delete(value);
      misses[side].push(value);
    });
    return true;
  }

  function give(own, partner, position, isPlay) {
    const [slot] = own.splice(position, 1);
    const succeeds = isPlay && fits(slot.card);
    if (
      bug !== 'never counts risk' &&
      (succeeds || (isPlay && bug === 'calls a failed play risky')) &&
      !isCertain(slot, partner)
    )
      game.risk++;
    if (succeeds) game.table[slot.card[0]]++;
    if (succeeds) game.cards++;
    game.gone.push(slot.card);
    const isLastDraw = game.deck.length === (bug === 'ends one draw late' ? 0 : 1);
    own.push(unknown(game.deck.shift()));
    return (
      (succeeds || !isPlay) &&
      !isLastDraw &&
      (game.cards < 25 || bug === 'misses the 25-card ending')
    );
  }

  for (const line of input.trim().split('\n')) {
    const [verb, kind, value, , , ...rest] = line.split(' ');
    if (verb === 'Start') {
      start(rest);
    } else if (game.over) {
      if (bug === 'prints again after the end') finish();
    } else {
      const [own, partner] = game.turn++ % 2 === 0 ? game.hands : game.hands.toReversed();
      const goesOn =
        verb === 'Tell'
          ? tell(partner, kind === 'color' ? 0 : 1, value[0], rest.map(Number))
          : give(own, partner, Number(value), verb === 'Play');
      if (!goesOn) finish();
    }
  }
  return output.join('');
}

module.exports = { solve };
if (require.main === module) process.stdout.write(solve(readFileSync(0, 'utf8'), process.argv[2]));
