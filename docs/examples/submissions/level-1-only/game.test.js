const assert = require('node:assert/strict');
const { it } = require('node:test');
const { GameController } = require('./game-controller');
const { parseCommand, parseStart } = require('./parser');

const START = 'Start new game with deck R1 G2 B3 W4 Y5 R2 R1 B1 B2 W1 W2 W1';

function after(...lines) {
  const game = new GameController(parseStart(START.split(' ')));
  for (const line of lines) game.takeTurn(parseCommand(line.split(' ')));
  return game;
}

it('scores a card that fits', () => assert.equal(after('Play card 0').score, 1));
it('ends on a card that does not fit', () => assert.ok(after('Play card 1').isOver));
it('goes on after a right hint', () => assert.ok(!after('Tell color Red for cards 0 1').isOver));
it('ends on a wrong hint', () => assert.ok(after('Tell rank 1 for cards 1').isOver));
it('ends on the last draw', () => assert.ok(after('Drop card 0', 'Drop card 0').isOver));
