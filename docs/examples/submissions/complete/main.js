// A sample to mark. Its results are right, and its design is bad on purpose. Do not copy it.
const lines = require('node:fs').readFileSync(0, 'utf8').split(/\r?\n/);

let deck, hands, table, turn, score, risk;
let over = true;

function draw() {
  const text = deck.shift();
  return { color: text[0], rank: Number(text[1]), notColors: [], notRanks: [] };
}

for (const line of lines) {
  const w = line.trim().split(' ');
  if (w[0] === 'Start') {
    deck = w.slice(5);
    hands = [[], []];
    for (let i = 0; i < 10; i++) hands[i < 5 ? 0 : 1].push(draw());
    table = { R: 0, G: 0, B: 0, W: 0, Y: 0 };
    turn = score = risk = 0;
    over = false;
  } else if (!over && w[0] !== '') {
    const me = hands[turn % 2];
    const other = hands[1 - (turn % 2)];
    turn++;
    if (w[0] === 'Play') {
      const card = me.splice(Number(w[2]), 1)[0];
      me.push(draw());
      if (table[card.color] + 1 === card.rank) {
        let sure = true;
        for (const c of 'RGBWY') {
          for (let r = 1; r <= 5; r++) {
            if (!card.notColors.includes(c) && !card.notRanks.includes(r) && table[c] + 1 !== r)
              sure = false;
          }
        }
        if (!sure) risk++;
        table[card.color]++;
        score++;
      } else {
        over = true;
      }
    } else if (w[0] === 'Drop') {
      me.splice(Number(w[2]), 1);
      me.push(draw());
    } else if (w[1] === 'color') {
      for (let i = 0; i < 5; i++) {
        const told = w.slice(5).includes(String(i));
        if (told !== (other[i].color === w[2][0])) over = true;
        if (told) other[i].notColors = [...'RGBWY'].filter((c) => c !== w[2][0]);
        else other[i].notColors.push(w[2][0]);
      }
    } else {
      for (let i = 0; i < 5; i++) {
        const told = w.slice(5).includes(String(i));
        if (told !== (other[i].rank === Number(w[2]))) over = true;
        if (told) other[i].notRanks = [1, 2, 3, 4, 5].filter((r) => r !== Number(w[2]));
        else other[i].notRanks.push(Number(w[2]));
      }
    }
    if (score === 25 || deck.length === 0) over = true;
    if (over) console.log('Turn: ' + turn + ', cards: ' + score + ', with risk: ' + risk);
  }
}
