const { Drop, Play, TellColor, TellRank } = require('./commands');

function parseStart(words) {
  return words.slice(5).map(([color, rank]) => Object.freeze({ color, rank: Number(rank) }));
}

function parseCommand([verb, subject, value, , , ...rest]) {
  if (verb === 'Play') return new Play(Number(value));
  if (verb === 'Drop') return new Drop(Number(value));
  const positions = rest.map(Number);
  return subject === 'color'
    ? new TellColor(value[0], positions)
    : new TellRank(Number(value), positions);
}

module.exports = { parseCommand, parseStart };
