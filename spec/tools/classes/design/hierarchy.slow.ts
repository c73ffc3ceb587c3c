import { hanabi } from '../../../support/cli';
import { read, scratchFiles } from '../../../support/files';

const file = scratchFiles();
let design;

beforeAll(async () => {
  file(
    'game/main.ts',
    `class Board {}
    class Player {
      constructor(private board: Board) {}
      move() { return 0; }
      rest() { return 0; }
    }
    class ScriptedPlayer extends Player {
      move() { return super.move() + 1; }
      rewind() { return 0; }
    }
    class Mute extends ScriptedPlayer {}
    function turn(player: Player) { return player.move() + player.rest(); }`,
  );
  design = JSON.parse(
    (await hanabi(['design', file('game'), '--json', '--page', file('page.html')])).stdout,
  );
});

it('a method overrides only if a superclass has one of its name', () => {
  const overriding = design.classes.flatMap(({ name, methods }) =>
    methods.filter(({ overrides }) => overrides).map((method) => `${name}.${method.name}`),
  );
  expect(overriding).toEqual(['ScriptedPlayer.move']);
});

it('says whether Player is abstract', async () => {
  expect(design.assignment[1].sentence).toBe(
    'Player is not abstract, and its move is not abstract.',
  );
  file('abstract/main.ts', 'abstract class Player { move() {} }');
  expect((await hanabi(['design', file('abstract')])).stdout).toContain(
    'Player is abstract, and its move is not abstract.',
  );
});

it('an answer names the class whose body runs', () => {
  expect(design.questions.map(({ answer }) => answer)).toEqual([
    "The object's class decides. The types allow Player.move for a Player; ScriptedPlayer.move for a ScriptedPlayer; ScriptedPlayer.move for a Mute.",
    expect.stringMatching(/^Player.move runs, on the same object/),
    'The search goes up, and runs the body in Player. There, `this` is still the ScriptedPlayer.',
  ]);
});

it('a finding names the subclass, and then its superclass', () => {
  expect(design.findings.map(({ sentence }) => sentence)).toEqual([
    expect.stringMatching(/^Mute extends ScriptedPlayer, and has no method/),
  ]);
});

it('in the diagram, a line begins at the superclass, with its triangle, or at the holder', () => {
  const page = read(file('page.html'));
  const boxes = [
    ...page.matchAll(
      /translate\((\S+) (\S+)\)"><g class="class"><rect width="(\S+)" height="(\S+)".*?class="name.*?>(\w+)</gs,
    ),
  ];
  const boxAt = (point) => {
    const [x, y] = point.split(',').map(Number);
    const isNear = (at, from, size) =>
      at > Number(from) - 1 && at < Number(from) + Number(size) + 1;
    return boxes.find(
      ([, left, top, width, height]) => isNear(x, left, width) && isNear(y, top, height),
    )?.[5];
  };
  const lines = [...page.matchAll(/<polyline class="(\w+)" points="(\S+) .*?(\S+)" /g)].map(
    ([, relation, first, last]) => `${relation}: ${boxAt(first)} to ${boxAt(last)}`,
  );
  expect(lines.sort()).toEqual([
    'extends: Player to ScriptedPlayer',
    'extends: ScriptedPlayer to Mute',
    'holds: Player to Board',
  ]);
  expect(page).toMatch(/polyline \{[^}]*marker-start: url\(#triangle\)/);
  expect(page).toMatch(/.holds \{[^}]*marker-start: none; marker-end: url\(#arrow\)/);
});

describe('it says nothing false', () => {
  const designOf = async (name, files) => {
    for (const [path, text] of Object.entries(files)) file(`${name}/${path}`, text);
    return JSON.parse((await hanabi(['design', file(name), '--json'])).stdout);
  };

  it('of what a class holds', async () => {
    const { classes, interfaces, assignment } = await designOf('holds', {
      'main.ts': `class Pile {} class Board { readonly pile = new Pile(); } class Scoreboard {}
        interface Place { board: Board } interface Move { go(where: { board: Board }): void }
        class Printer { constructor(private board: Readonly<Board>, private place: Place, private tell: Handler<Pile>) {} }
        type Handler<T> = (value: T) => void;
        class Player { readonly scoreboard = new Scoreboard(); lastSeen?: Board; constructor(protected board: Board) {} }`,
    });
    expect([classes[3].holds, interfaces[1].holds]).toEqual([['Board', 'Place'], []]);
    expect(assignment[2].sentence).toBe("Player's board is protected.");
  });

  it('of a board that has another name', async () => {
    const { assignment } = await designOf('heap', {
      'main.ts': 'class Board {} class Player { constructor(protected heap: Board) {} }',
    });
    expect(assignment[2].sentence).toBe("Player's heap is protected.");
  });

  it('of a phase, or of a parser that collects what it makes', async () => {
    const { findings } = await designOf('phase', {
      'main.ts': `export class Game { #phase: 'deal' | 'play' = 'play'; #turns = 0; step() { if (this.#phase === 'play') this.#turns++; }
          get phase() { return this.#phase; } get lastMove() { return 'drop'; } }
        export class Screen { #frames = 0; draw(game: Game) { if (game.phase === 'play') this.#frames++; } }
        abstract class Move { abstract go(): number } class Play extends Move { go() { return 1; } } class Drop extends Move { go() { return 2; } }
        const parseDrop = () => new Drop();
        export class Parser { readonly #moves: Move[] = []; #read(word: string) {
          if (word === 'Play') { const move = new Play(); this.#moves.push(move); }
          if (word === 'Drop') this.#moves.push(parseDrop());
        } }`,
    });
    expect(findings).toEqual([]);
  });

  it.each(['{ "compilerOptions": { "out": "game.js" } }', '{ "exclude": ["game.js"] }'])(
    'of a built file, by %s',
    async (config) => {
      const files = {
        'tsconfig.json': config,
        'main.ts': 'class A {}',
        'game.js': 'class Built {}',
      };
      expect((await designOf('built', files)).classes.map(({ name }) => name)).toEqual(['A']);
    },
  );

  it('of what subclasses share', async () => {
    const { questions } = await designOf('share', {
      'main.ts': `abstract class A { #n = 0; private m = 0; get n() { return this.#n; } set n(n) { this.#n = n; } }
        class B extends A {}`,
    });
    expect(questions[0].answer).toMatch(/^Its subclasses share n, and/);
  });
});

it.each(['src/solution', 'docs/examples/submissions/by-the-plan'])(
  'no arrow of %s passes behind a box',
  async (folder) => {
    await hanabi(['design', folder, '--page', file('arrows.html')]);
    // Each group of classes that arrows join has its own origin.
    const groups = read(file('arrows.html'))
      .split(/(?=<g transform="[^"]*"><polyline)/)
      .slice(1);
    expect(groups.length).toBeGreaterThan(0);
    for (const group of groups) {
      const boxes = [
        ...group.matchAll(
          /translate\((\S+) (\S+)\)">(?:<a [^>]*>)?<g class="\w+"><rect width="(\S+)" height="(\S+)"/g,
        ),
      ];
      const own = boxes
        .filter(({ index }) => index < group.search(/<\/g>(<\/a>)?<\/g><\/g>/))
        .map((box) => box.slice(1).map(Number));
      const dots = [...group.matchAll(/points="(.*?)"/g)].flatMap(([, text]) => {
        const points = text.split(' ').map((point) => point.split(',').map(Number));
        return points
          .slice(1)
          .flatMap(([x, y], at) =>
            Array.from({ length: 50 }, (_, step) => [
              x + ((points[at][0] - x) * step) / 50,
              y + ((points[at][1] - y) * step) / 50,
            ]),
          );
      });
      const isInside = ([x, y]: number[]) =>
        own.some(
          ([left, top, width, height]) =>
            x > left + 1 && x < left + width - 1 && y > top + 1 && y < top + height - 1,
        );
      expect([own.length > 1, dots.filter(isInside)]).toEqual([true, []]);
    }
  },
);
