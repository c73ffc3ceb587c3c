let left = 7;
let turns = 0;
while (left > 0) {
  left -= Math.min(3, left);
  turns++;
  if (left > 3) console.log('many');
  else if (left > 0) console.log('few');
}
console.log(turns === 1 ? 'one turn' : `${turns} turns`);
