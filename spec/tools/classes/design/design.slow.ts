import { hanabi } from '../../../support/cli';
import { read, scratchFiles } from '../../../support/files';

const file = scratchFiles();

// A comment such as `// leak` stands on each line that must give a finding. No other line may.
const PROJECT = {
  'pieces.ts': `
    export abstract class Piece {
      abstract getName(): string;
      abstract moves(): number;
      value() { return this instanceof King ? 100 : 1; } // knows-subclass
      static create(name: string): Piece {
        if (name === 'king') return new King();
        return new Pawn();
      }
    }
    export class King extends Piece { getName() { return 'king'; } moves() { return 8; } }
    export class Pawn extends Piece { getName() { return 'pawn'; } moves() { return 1; } }
    export class WhitePawn extends Pawn { readonly color = 'white'; } // hollow-subclass
    export class RuleError extends Error {}
    export class BadMove extends RuleError {}
    export function check(piece: Piece, error: unknown, color: string) {
      // if (piece instanceof King) is only a comment
      if (piece.getName() === 'king') console.log('check'); // asks-kind
      if (piece.constructor.name === 'Pawn') console.log('step'); // asks-kind
      if (piece instanceof King) return { steps: 1 }; // asks-kind
      if (piece instanceof Pawn) console.log('again'); // asks-kind
      if (error instanceof BadMove || error instanceof Date) console.log('error');
      if (!(piece instanceof Piece)) throw new BadMove();
      switch (color) { case 'white': return 1; default: return 2; }
    }`,
  'game.ts': `
    import { King } from './Pieces';
    import chalk from 'chalk';
    enum Action { Play, Drop }
    type Move = { type: 'hint' } | { type: 'pass' };
    class Card { color = 'R'; rank = 1; toString() { return this.color; } }
    class Play { constructor(readonly position: number) {} }
    export class Board {
      score = 0; // open-state
      readonly size = 5;
      #cards: Card[] = [];
      private seen = new Set<Card>();
      get cards() { return this.#cards; } // leak
      getSeen() { return this.seen; } // leak
      copy() { return [...this.#cards]; }
      view(): readonly Card[] { return this.#cards; }
      run(words: string[], action: Action, move: Move) {
        if (words[0] === 'Tell') this.score++; // asks-kind
        else if (words[0] === 'Play') this.score--; // asks-kind
        switch (action) { case Action.Drop: this.#cards.pop(); } // asks-kind
        if (move.type === 'hint') chalk.map((one) => one); // asks-kind
      }
    }
    export function parse(line: string, into: unknown[]) {
      const words = line.split(' ');
      switch (words[0]) {
        case 'Play': { const position = Number(words[2]); into.push(new Play(position)); break; }
        case 'Tell': return parseTell();
      }
      return line.startsWith('Drop') ? { drop: true } : undefined;
    }
    function read(word: string) { if (word !== 'Play') return null; return new Play(0); }
    function pick(word: string) { if (word === 'Drop') { console.assert(word); return new King(); } }
    function parseTell() { return new King(); }
    export function cheat(board: Board) { board.score = 25; }
    export const wrong: number = 'five'; // type-error
    export class Everything { ${'abcdefghijklmnopqrstu'.replace(/./g, '$&() {} ')} } // large-class`,
  'game.js': 'class Board { run(word) { if (word === "Play") this.score++; } }',
  'dist/old.js': 'class Old {}',
  'spec/game.spec.ts': "class Fake {}\nit('a', () => {});\nit.each([1])('b', () => {});",
  'scripts/a.ts': 'namespace Zoo { export class Animal { speak() {} } }',
  'scripts/b.ts': 'namespace Zoo { export class Cat extends Animal {} } // hollow-subclass',
  'counter.js': `
    class Counter {
      constructor(board) {
        this.board = board;
        this.count = 0; // open-state
      }
      add() { this.count++; /* </pre><script> */ }
    }
    module.exports = { Counter };`,
};

describe('hanabi design', () => {
  let design;

  beforeAll(async () => {
    for (const [path, text] of Object.entries(PROJECT)) file(`project/${path}`, text);
    design = JSON.parse(
      (await hanabi(['design', file('project'), '--json', '--page', file('page.html')])).stdout,
    );
  });

  it.each(Object.entries(PROJECT))('finds just what is marked in %s', (path, text) => {
    const marked = text
      .split('\n')
      .flatMap(
        (line, at) => line.match(/(?<=\/\/ )[a-z-]+$/)?.map((kind) => `${at + 1} ${kind}`) ?? [],
      );
    const found = design.findings
      .flatMap(({ kind, places }) => places.map((place) => ({ kind, ...place })))
      .filter((one) => one.file === path)
      .map(({ line, kind }) => `${line} ${kind}`);
    expect(found.sort()).toEqual(marked.sort());
  });

  it('gives one finding for each kind', () => {
    expect(design.findings.map(({ kind }) => kind).join(' ')).toBe(
      'asks-kind knows-subclass open-state leak hollow-subclass large-class type-error',
    );
  });

  it('says who changes an open field', () => {
    expect(design.findings.flatMap(({ places }) => places)).toContainEqual(
      expect.objectContaining({
        sentence: 'Board is changed from outside: score at game.ts:35.',
      }),
    );
  });

  it('counts neither tests nor built files as classes', () => {
    expect(
      design.classes.map(({ name }) => name).filter((name) => /Board|Old|Fake/.test(name)),
    ).toEqual(['Board']);
    expect(design.specs).toEqual({ files: 1, tests: 2 });
  });

  it('names only lines of the rubric', () => {
    for (const { rubric } of design.findings.filter(({ kind }) => kind !== 'type-error')) {
      expect(read('docs/assignment.md')).toContain(`| ${rubric} `);
    }
  });

  it('keeps source text as text on its page', () => {
    expect(read(file('page.html'))).toContain('&#60;/pre&#62;&#60;script&#62;');
    expect(read(file('page.html'))).not.toContain('<script');
  });

  it('says plainly that it cannot read another language', async () => {
    file('python/main.py', 'class Board: pass');
    expect((await hanabi(['design', file('python')])).stderr).toContain(
      'another language (main.py)',
    );
  });

  it('finds nothing in the solution, and asks about its dispatch', async () => {
    const { stdout } = await hanabi(['design', 'src/solution']);
    expect(stdout).toContain('Findings\n  none found\n');
    expect(stdout).toContain("Player's board is protected.");
    expect(stdout).toMatch(
      /calls `move` on a Player. Which bodies can run\?\n.*TracingPlayer.move/,
    );
  });

  it('finds nothing in the heap game', async () => {
    expect((await hanabi(['design', 'src/heap-game'])).stdout).toContain(
      'Findings\n  none found\n',
    );
  });
});
