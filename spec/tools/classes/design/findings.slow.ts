import { hanabi } from '../../../support/cli';
import { read, scratchFiles } from '../../../support/files';

const file = scratchFiles();
let folders = 0;

async function designOf(files) {
  folders++;
  for (const [path, text] of Object.entries(
    typeof files === 'string' ? { 'main.ts': files } : files,
  ))
    file(`${folders}/${path}`, text);
  return JSON.parse(
    (await hanabi(['design', file(String(folders)), '--json', '--page', file('page.html')])).stdout,
  );
}
const findingsIn = async (files) =>
  (await designOf(files)).findings.flatMap(({ kind, places }) =>
    places.map(({ line, sentence }) => `${line} ${kind}: ${sentence}`),
  );

it('open state names first the classes that are changed from outside', async () => {
  const main = `class Boat { name = ''; crew = 0; sail() {} }
    class Car { wheels = 4; drive() { this.wheels--; } copy() { const twin = new Car(); twin.wheels = 3; return twin; } }
    export class Team { readonly members: string[] = []; score = 0; coach = ''; readonly boat = new Boat(); play() {} }
    class Cheats extends Team { play() { this.coach = 'me'; } rob(other: Team) { other.score--; } }`;
  const other =
    "import { Team } from './main';\nconst team = new Team();\nteam.members.push('x');\nteam.score = 9;";
  expect(await findingsIn({ 'main.ts': main, 'other.ts': other })).toEqual([
    '3 open-state: Team is changed from outside: members at other.ts:3; score at main.ts:4, other.ts:4. Also public: coach.',
    '1 open-state: These fields of Boat are public, so any code may change them: name, crew.',
    '2 open-state: These fields of Car are public, so any code may change them: wheels.',
  ]);
});

it('a list of kinds is a test of kind, and a word that only equals a class name is not', async () => {
  const source = `abstract class Pet { abstract readonly type: string; abstract cry(): string; }
    class Dog extends Pet { readonly type = 'dog'; cry() { return 'woof'; } }
    class Apples extends Pet { readonly type = 'fruit'; cry() { return ''; } }
    function title(type: string) { if (type === 'apples') return 'Harvest'; return ''; }
    function sort(kind: string) { if (kind === 'ascending') console.log(); }
    function care(pet: Pet) { if (['dog', 'pony'].includes(pet.type)) console.log('walk');
      if (pet.type === 'fruit') console.log('water'); }`;
  expect(await findingsIn(source)).toEqual([
    "6 asks-kind: `care` tests `pet.type` for the word 'dog'.",
    "7 asks-kind: `care` tests `pet.type` for the word 'fruit'.",
  ]);
});

it('a test of a word is parsing, unless its function changes something or the word is in an own object', async () => {
  const source = `class Board { #turn = 0; play() { this.#turn++; } }
    function count(lines: string[]) { let plays = 0; lines.forEach((line) => { if (line.startsWith('Play')) plays++; }); return plays; }
    function obey(word: string, board: Board) { if (word === 'Play') board.play(); }
    function label(move: { verb: string }) { const verb = move.verb; return verb === 'Drop' ? 1 : 0; }
    function paint(card: { color: string }, board: Board) { if (card.color === 'Red') board.play(); }`;
  expect(await findingsIn(source)).toEqual([
    "3 asks-kind: `obey` tests for the word 'Play', and calls `board.play`, which changes something.",
    "4 asks-kind: `label` tests `verb` for the word 'Drop'.",
  ]);
});

it("a word of the student's own is a kind if one variable is tested for it again, and something changes", async () => {
  const source = `class Heap { #size = 9; take() { this.#size--; } }
    function play(kind: string, heap: Heap) { if (kind === 'pen') console.log('Pen');
      if (kind === 'pen') heap.take(); }
    function once(answer: string, heap: Heap) { if (answer === 'yes') heap.take(); }
    function name(kind: string) { return (kind === 'pen' ? 'The ' : 'A ') + (kind === 'pen' ? 'computer' : 'person'); }`;
  expect(await findingsIn(source)).toEqual(
    [2, 3].map(
      (line) =>
        `${line} asks-kind: \`play\` tests for the word 'pen', and calls \`heap.take\`, which changes something.`,
    ),
  );
});

it("what the compiler has written is not read, a browser's code gets no types of Node's, and a .vue file is named", async () => {
  const design = await designOf({
    'dev/main.ts': "const timer: number = setInterval(() => (document.title = ''), 9);",
    'dev/App.vue': '',
    'site/all.js': 'class Built {}',
    'tsconfig.json': '{ "compilerOptions": { "outDir": "site" } }',
  });
  expect(design).toMatchObject({ classes: [], findings: [] });
  expect(design.assignment.at(-1).sentence).toBe('These files were not read: dev/App.vue.');
});

it.each([
  ['class Hop { run() {} }', [expect.stringContaining('Jump.run for a Jump; Hop.run for a Hop.')]],
  ['const plain = { run() {} };', []],
])('an answer names every class that the types allow, beside %s', async (more, answers) => {
  const { questions } = await designOf(`interface Step { run(): void }
    class Walk implements Step { run() {} } class Jump implements Step { run() {} } ${more}
    function take(step: Step) { step.run(); }`);
  expect(questions.map(({ answer }) => answer)).toEqual(answers);
});

it('a class holds what lies in its records and plain objects', async () => {
  const { classes } =
    await designOf(`class Pile {} class Card {} class Clock {} interface Slot { card: Card; next: Slot }
    class Table { #piles: Record<string, Pile> = {}; #slots: Slot[] = []; #round?: { clock: Clock }; #kind = Table }`);
  expect(classes[3]).toMatchObject({
    holds: ['Pile', 'Slot', 'Clock'],
    links: [{ to: 0 }, { to: 4 }, { to: 2 }],
  });
});

it('a constructor that only calls a setter is no behaviour', async () => {
  const source = `class Drink { #price = 0; protected setPrice(price: number) { this.#price = price; } }
    class Tea extends Drink { constructor() { super(); this.setPrice(2); } }`;
  expect(await findingsIn(source)).toEqual([expect.stringMatching(/^2 hollow-subclass: Tea/)]);
});

it('each hollow subclass is named, and plain data is open only if others change it', async () => {
  const source = `class Card { color = ''; }
    class Red extends Card {} class Green extends Card {} class Blue extends Card {}
    class Hand { cards: Card[] = []; }
    new Hand().cards.push(new Red());
    const copy = { ...new Card() }; copy.color = 'Red';`;
  expect(await findingsIn(source)).toEqual([
    '3 open-state: Hand is changed from outside: cards at main.ts:4.',
    ...['Red', 'Green', 'Blue'].map(
      (name) => `2 hollow-subclass: ${name} extends Card, and has no method of its own.`,
    ),
  ]);
});

it.each([
  ['class Coin {}', 'None of the classes Board, Player, ScriptedPlayer, GameController was found.'],
  [
    'function Saw() {}\nSaw.prototype.use = function () {};',
    'This program uses prototypes, and only `class` is read.',
  ],
])('%j gets one line about the assignment', async (source, sentence) => {
  expect((await designOf({ 'main.js': source })).assignment).toMatchObject([{ sentence }]);
});

it('asks no question about bodies that the types do not join, and none twice', async () => {
  const source = `class Coin { describe() {} }
    class Purse { describe(coins) { coins.map((coin) => coin.describe()); } }
    class Attic extends Purse { climb() {} }
    class Cellar extends Purse { descend() {} }`;
  expect((await designOf({ 'main.js': source })).questions).toMatchObject([
    { question: expect.stringMatching(/^Attic/) },
  ]);
});

it('joins classes of one name by identity', async () => {
  const { classes } = await designOf({
    'a/card.ts': 'export class Card { value() {} }',
    'b/card.ts':
      "import { Card as Plain } from '../a/card';\nexport class Card extends Plain { value() {} }\nclass Joker extends Card { value() {} }",
  });
  const arrows = classes.flatMap(({ name, links }) =>
    links.map(({ to }) => `${name} to ${classes[to].file}`),
  );
  expect(arrows).toEqual(['Card to a/card.ts', 'Joker to b/card.ts']);
});

it.each([
  ['unconnected classes', ''],
  ['subclasses of one class', 'extends Root'],
])('a diagram of 40 %s is no wider than a screen', async (_, clause) => {
  const classes = Array.from({ length: 40 }, (_, n) => `class Kind${n} ${clause} { go() {} }`);
  await designOf(
    `interface Goer { go(): void }\nclass Root implements Goer { go() {} }\n${classes.join('\n')}`,
  );
  expect(Number(read(file('page.html')).match(/<svg .*? width="(.*?)"/)?.[1])).toBeLessThan(800);
  expect(read(file('page.html'))).toContain('«interface»');
});
