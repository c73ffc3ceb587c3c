import { expectRefusal, hanabi } from '../support/cli';
import { scratchFiles } from '../support/files';
import { useNodesStackTraces } from '../support/processes';

useNodesStackTraces();

const GAME = 'docs/examples/first-game.in';
const file = scratchFiles();
const IMPORT =
  "import { ComputerPlayer, DropCard, ScriptedPlayer, TellColor, type View } from 'hanabi-oop';\n";
const strategy = (body) => `${IMPORT}
export class Mine extends ComputerPlayer {
  protected override decide(view: View) {
    ${body}
  }
}`;

describe("a student's strategy", () => {
  it.each([
    ['a.ts', strategy('return new DropCard(0);')],
    [
      'b.js',
      "const api = require('hanabi-oop'); module.exports = class Mine extends api.ComputerPlayer { decide() { return new api.DropCard(0); } };",
    ],
    [
      'c.mjs',
      "import * as api from 'hanabi-oop';\nexport default class Mine extends api.ComputerPlayer { decide() { return new api.DropCard(0); } }",
    ],
    [
      'd.ts',
      "import { Mine as Base } from './a.js';\nexport { Base };\nexport class Mine extends Base {}",
    ],
  ])('is simulated from %s', async (name, source) => {
    const { stdout } = await hanabi(['simulate', '--games', '2', '--player', file(name, source)]);
    expect(stdout).toMatch(/^Player: Mine\nGames: 2\nMean cards: 0.00/);
  });

  it('is a partner in a game', async () => {
    const partner = file('partner.ts', strategy('return new DropCard(3);'));
    expect((await hanabi(['play', '--partner', partner], 'Drop card 0')).stdout).toContain(
      'Turn 2, Mine: Drop card 3',
    );
  });

  it.each([
    ['syntax.ts', strategy('return new DropCard(0;'), "syntax.ts:5: ')' expected"],
    ['syntax.js', 'class A {\n  b( {\n}}', 'syntax.js:3: '],
    [
      'throws.ts',
      strategy('\n\nreturn view.ownHand[9].position;'),
      'throws.ts:7: Mine failed in game 1, turn 1: TypeError',
    ],
    ['slip.ts', strategy("return new TellColor('red', [0]);"), 'slip.ts:4: Mine failed'],
    ['import.ts', "\nimport './nowhere';", "import.ts:2: Cannot find module './nowhere'"],
    ['hidden.ts', `${IMPORT}class Mine extends ComputerPlayer {}`, 'exports no subclass of Player'],
    [
      'two.ts',
      `${strategy('')}\nexport class Other extends ComputerPlayer {}`,
      'several players (Mine, Other)',
    ],
    [
      'scripted.ts',
      `${IMPORT}export class Mine extends ScriptedPlayer {}`,
      'needs a subclass of ComputerPlayer',
    ],
  ])('gets an error that points into %s', (name, source, cause) =>
    expectRefusal(['simulate', '--player', file(name, source)], cause),
  );
});

describe('--against', () => {
  it('pairs the games, so a strategy differs from itself by exactly nothing', async () => {
    const { stdout } = await hanabi(['simulate', '--games', '9', '--against', 'cautious']);
    expect(stdout).toContain('Difference: 0.00 (standard error 0.000)\n');
  });

  it('gives the lead of the player over its rival', async () => {
    const rival = file('rival.ts', strategy('return new DropCard(0);'));
    const { stdout } = await hanabi(['simulate', '--games', '9', '--against', rival]);
    expect(stdout).toContain(`Difference: +${stdout.match(/Mean cards: (.*)/)?.[1]}\n`);
  });
});

describe("--calls with a student's classes", () => {
  it('shows their abstract methods, overrides and super calls, even under a built-in name', async () => {
    const player = file(
      'polite.ts',
      `${IMPORT}
      abstract class Greeter extends ScriptedPlayer {
        abstract greet(): void;
        override move(cmd) { this.greet(); return super.move(cmd); }
      }
      export class NarratingPlayer extends Greeter { override greet = () => {}; }`,
    );
    const { stdout } = await hanabi(['--calls', '--turn', '1', '--player', player, GAME]);
    expect(stdout.match(/(?<=(Player|Odd|\)) 1; ).*/g)).toEqual([
      'inherited from Greeter',
      'implements abstract Greeter.greet',
      'reached through super',
    ]);
  });

  const scripted = (body) => `${IMPORT}export class Mine extends ScriptedPlayer {\n${body}\n}`;

  it.each([
    [
      scripted('move(cmd) { return this.move(cmd); }'),
      /:3: turn 1: Maximum call stack.*in Mine.move/,
    ],
    [scripted('move(cmd) { super.move(cmd); }'), /:3: turn 1: move returned nothing/],
    [
      scripted(
        'move(cmd) { this.check(); return super.move(cmd); }\ncheck() { if (this.board.turn) throw "no"; }',
      ),
      /:4: turn 2: no \(in Mine.check\)/,
    ],
    [scripted('constructor() { super(); }'), /:3: .*pass them to super/],
    [scripted('board;'), /:3: .*wipes the inherited one/],
    [
      `${IMPORT}export class Mine extends ComputerPlayer {}`,
      /:2: turn 1: Mine has no method decide/,
    ],
    [
      `${strategy('return new DropCard(7);')}\nexport class Sub extends Mine { move(cmd) { return super.move(cmd); } }`,
      /:4: turn 1: A hand has no position 7. \(in Mine.decide\)/,
    ],
  ])('names the turn and the body at fault (%#)', async (source, message) => {
    const { stderr, status } = await hanabi([
      '--calls',
      '--player',
      file('fault.ts', source),
      GAME,
    ]);
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });

  it('keeps the turns and the calls before an error', async () => {
    const player = file(
      'late.ts',
      scripted('move(cmd) { if (this.board.turn) throw "no"; return super.move(cmd); }'),
    );
    const { stdout } = await hanabi(['--calls', '--player', player, GAME]);
    expect(stdout).toMatch(/^Turn 1: .*Hand.learn.*Turn 2: Play card 0.*Mine.move.*\n\n$/s);
  });
});
