// The least that any solution must do: read each line and split it into words.
const { createReadStream } = require('node:fs');
const { createInterface } = require('node:readline');

async function countWords(file) {
  let words = 0;
  for await (const line of createInterface({ input: createReadStream(file) })) {
    words += line.split(/\s+/).length;
  }
  console.log(words);
}

countWords(process.argv[2]);
