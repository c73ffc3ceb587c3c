import { readdirSync } from 'node:fs';
import { setExam } from '../../src/tools/marking/mark/exam';
import { hanabi } from '../support/cli';
import { filesIn, read, scratchFiles } from '../support/files';
import { node } from '../support/processes';
import { solve, STUDENT } from '../support/programs';

const file = scratchFiles();
let made;

beforeAll(async () => {
  file('kit/src/replay.ts', 'my work');
  made = await hanabi(['kit', file('kit')]);
});

describe('the kit', () => {
  it("never overwrites a student's work", () => {
    expect(made).toMatchObject({ stdout: expect.stringMatching(/^Kept .*replay.ts/), status: 0 });
    expect(read(file('kit/src/replay.ts'))).toBe('my work');
  });

  it('holds none of the solution, and none of the tools that run on it', () => {
    expect(read(file('kit/checker/kit.js'))).toContain('// src/tools/assignment/check/');
    expect(read(file('kit/checker/kit.js'))).not.toMatch(/src\/solution|assignment\/games/);
  });

  it("has the course's page, with no class and no line of the solution", () => {
    const page = read(file('kit/index.html'));
    const { fileTexts, scripts } = JSON.parse(
      /application\/json">(.*?)<\/script>/s.exec(page)?.[1] ?? '',
    );
    const solution = filesIn('src/solution', '.ts').map(read).join('\n');
    expect(
      Object.keys(fileTexts).filter(
        (path) => !/^\/(lib|docs\/(lessons|exercises)|src\/heap-game)\//.test(path),
      ),
    ).toEqual([]);
    expect(Object.values(fileTexts).join()).not.toContain('hanabi-oop');
    // The build keeps the name of each class, and each text, but shortens all other names.
    const names = [...solution.matchAll(/^export (?:abstract )?class (\w+)/gm)].map(
      ([, name]) => name,
    );
    const built = scripts.runner + scripts.compiler;
    expect(names.length).toBeGreaterThan(15);
    expect(built).toContain('(this,"Heap")');
    expect(names.filter((name) => built.includes(`(this,"${name}")`))).toEqual([]);
    expect(page).not.toMatch(/In Hanabi<|it might have been|misfitOn|faceDown/);
    expect(page).toContain('Lesson 6');
  });

  it('is marked without a copy of that page', async () => {
    file('class/a/index.html', read(file('kit/index.html')));
    file('class/a/own.html', '<p>');
    file('class/a/main.py', '');
    await hanabi(['mark', file('class'), '--out', file('marks')]);
    expect(readdirSync(file('marks/work/a')).sort()).toEqual(['main.py', 'own.html']);
  });

  it('holds none of the games that a class is marked on', () => {
    const decksIn = (text) => text.match(/^Start.*/gm) ?? [];
    const handedOut = new Set(filesIn(file('kit'), '.in').map(read).flatMap(decksIn));
    const unseen = setExam(1)
      .parts.slice(2)
      .flatMap(({ examples }) => examples);
    // Short decks of one or two kinds of card do come twice.
    const decks = unseen
      .flatMap(({ input }) => decksIn(input))
      .filter((deck) => new Set(deck.split(' ')).size > 9);
    expect(decks.length).toBeGreaterThan(100);
    expect(decks.filter((deck) => handedOut.has(deck))).toEqual([]);
  });

  it('gives the verdicts and the diagnosis of hanabi check', async () => {
    const args = [
      '--json',
      '--case',
      '25th',
      process.execPath,
      '-p',
      '"Turn 77, cards 25, risk 0"',
    ];
    const { firstFailure: _, ...report } = JSON.parse((await hanabi(['check', ...args])).stdout);
    expect(report.diagnosis.slips).toEqual(['other form']);
    expect(JSON.parse(node([file('kit/check.js'), ...args]).stdout)).toMatchObject(report);
  });

  it('finds a short game that fails among its own, and saves it', () => {
    const bug = 'needs the exact card';
    const { status } = node([
      file('kit/check.js'),
      '--case',
      'generated',
      process.execPath,
      STUDENT,
      bug,
    ]);
    const game = read(file('kit/failing-game.in'));
    expect(status).toBe(1);
    expect(game.split('\n').length).toBeLessThan(15);
    expect(solve(game)).toBe(read(file('kit/failing-game.out')));
    expect(solve(game, bug)).not.toBe(solve(game));
  });
});
