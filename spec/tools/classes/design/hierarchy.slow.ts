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
