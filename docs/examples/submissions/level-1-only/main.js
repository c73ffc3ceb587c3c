// A sample to mark. It is well designed, and stops at level 1: it does not count risk.
const { readFileSync } = require('node:fs');
const { GameController } = require('./game-controller');
const { parseCommand, parseStart } = require('./parser');

let game;
for (const line of readFileSync(0, 'utf8').trim().split('\n')) {
  const words = line.trim().split(' ');
  if (words[0] === 'Start') {
    game = new GameController(parseStart(words));
  } else if (!game.isOver) {
    game.takeTurn(parseCommand(words));
    if (game.isOver) console.log(`Turn: ${game.turns}, cards: ${game.score}, with risk: 0`);
  }
}
