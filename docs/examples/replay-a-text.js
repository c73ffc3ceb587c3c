const { readFileSync } = require('node:fs');
const { replay } = require('hanabi-oop');

const { results, problems } = replay(readFileSync(process.argv[2], 'utf8'));
for (const { line, message } of problems) console.log(`Line ${line}: ${message}`);
for (const { cards, ending } of results) console.log(`Scored ${cards}, and then ${ending}.`);
