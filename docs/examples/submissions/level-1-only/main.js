// Stands in for a solution that does not count risk.
const { readFileSync } = require('node:fs');
const { replay } = require('hanabi-oop');

for (const { turn, cards } of replay(readFileSync(0, 'utf8')).results) {
  console.log(`Turn: ${turn}, cards: ${cards}, with risk: 0`);
}
