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
  (await designOf(files)).findings.map(
    ({ line, kind, sentence }) => `${line} ${kind}: ${sentence}`,
  );

it('open state is one finding for each class that is changed from outside, and then one for the rest', async () => {
  const main = `class Boat { name = ''; crew = 0; sail() {} }
    class Car { wheels = 4; drive() { this.wheels--; } copy() { const twin = new Car(); twin.wheels = 3; return twin; } }
    export class Team { readonly members: string[] = []; score = 0; coach = ''; readonly boat = new Boat(); play() {} }
    class Cheats extends Team { play() { this.coach = 'me'; } rob(other: Team) { other.score--; } }`;
  const other =
    "import { Team } from './main';\nconst team = new Team();\nteam.members.push('x');\nteam.score = 9;";
  expect(await findingsIn({ 'main.ts': main, 'other.ts': other })).toEqual([
    '3 open-state: Team is changed from outside: members at other.ts:3; score at main.ts:4, other.ts:4. Also public: coach.',
    '1 open-state: These fields are public, so any code may change them: Boat (name, crew), Car (wheels).',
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
    expect.stringMatching(/^6 asks-kind: .* class Dog.* asks again on line 7.$/),
  ]);
});

it('a constructor that only calls a setter is no behaviour', async () => {
  const source = `class Drink { #price = 0; protected setPrice(price: number) { this.#price = price; } }
    class Tea extends Drink { constructor() { super(); this.setPrice(2); } }`;
  expect(await findingsIn(source)).toEqual([expect.stringMatching(/^2 hollow-subclass: Tea/)]);
});

it('many hollow siblings are one finding, and plain data is open only if others change it', async () => {
  const source = `class Card { color = ''; }
    class Red extends Card {} class Green extends Card {} class Blue extends Card {}
    class Hand { cards: Card[] = []; }
    new Hand().cards.push(new Red());`;
  expect(await findingsIn(source)).toEqual([
    '3 open-state: Hand is changed from outside: cards at main.ts:4.',
    expect.stringMatching(/^2 hollow-subclass: Red .* The same holds for Green, Blue.$/),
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
