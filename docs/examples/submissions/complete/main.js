// Stands in for a right solution.
const { readFileSync } = require('node:fs');
const { replay } = require('hanabi-oop');

for (const result of replay(readFileSync(0, 'utf8')).results) console.log(String(result));
