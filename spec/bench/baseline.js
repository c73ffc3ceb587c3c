// The least that any solution must do: read each line and split it into words.
const { createReadStream } = require('node:fs');
const { createInterface } = require('node:readline');

let words = 0;
createInterface({ input: createReadStream(process.argv[2]) })
  .on('line', (line) => (words += line.split(' ').length))
  .on('close', () => console.log(words));
