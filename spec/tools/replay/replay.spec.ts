import { Random } from '../../../src/tools/players/random';
import { readGamesIn } from '../../../src/tools/replay/script-reader';
import { replay } from '../../../src/tools/replay/replay-text';
import { START } from '../../support/game';
import { seeds } from '../../support/random-games';

const GAME = [START, 'Play card 0', 'Play card 2'];
const RESULT = 'Turn: 2, cards: 1, with risk: 1';

function run(...lines) {
  const { results, problems } = replay(lines.join('\n'));
  return {
    results: results.map(String),
    problems: problems.map(({ severity, line, message }) => `${severity} ${line}: ${message}`),
  };
}

describe('a replay', () => {
  it.each([
    ['gives nothing for empty input', [], 0],
    ['gives one result for each finished game', [...GAME, ...GAME], 2],
    ['ignores moves after the end', [...GAME, 'Play card 0', 'Play card 1'], 1],
    ['gives nothing for a game cut short by a Start', [START, 'Play card 0', ...GAME], 1],
    ['gives nothing for a game cut short by the end of input', [...GAME, START, 'Drop card 0'], 1],
    ['skips blank lines and comments', ['#1', '', START, ' \t', '  #note', ...GAME.slice(1)], 1],
    ['reads CR and CRLF line ends', [GAME.join('\r'), GAME.join('\r\n')], 2],
  ])('%s', (_, lines, games) => {
    expect(run(...lines)).toEqual({ results: Array(games).fill(RESULT), problems: [] });
  });

  it('skips a title with one warning', () => {
    expect(run('Homework 3', 'Group B', ...GAME)).toEqual({
      results: [RESULT],
      problems: ['warning 1: "Homework" is not a command; skipping it as a title'],
    });
  });
});

describe('bad input', () => {
  it('drops the game in progress, says so once, and loses no other game', () => {
    expect(run(...GAME, START, 'Play card 7', 'Play card 1', 'junk', ...GAME)).toEqual({
      results: [RESULT, RESULT],
      problems: [
        'error 5: expected a position (0 to 4), found "7"; the game in progress is dropped',
      ],
    });
  });

  it.each([
    ['a move before any Start', ['Play card 0'], /^error 1: expected Start before any move/],
    ['a misspelt Start', [START, 'Strat new game'], /^error 2: .*"Strat".*dropped/],
    ['a bad Start during a game', [START, 'Start again', 'Play card 1'], /^error 2: .*dropped/],
    ['a line of over a million characters', [START, '#'.repeat(1_000_001)], /^error 2: .*million/],
  ])('includes %s', (_, lines, problem) => {
    expect(run(...lines, ...GAME)).toEqual({
      results: [RESULT],
      problems: [expect.stringMatching(problem)],
    });
  });

  it('does not include a line of exactly a million characters', () => {
    expect(run(START.padEnd(1_000_000), ...GAME.slice(1)).results).toEqual([RESULT]);
  });

  it('is reported even after the end of a game, whose result stands', () => {
    expect(run(...GAME, 'Bravo')).toEqual({
      results: [RESULT],
      problems: [
        'error 4: expected Start, Play, Drop or Tell, found "Bravo"; skipping to the next Start',
      ],
    });
  });

  it('is reported again for the Start that would end the skipping', () => {
    expect(run('Play card 0', 'Start over').problems).toHaveLength(2);
  });

  it('includes text with no Start at all', () => {
    expect(run('', '{"games": []}').problems.at(-1)).toBe(
      'error 2: expected Start, found "{"games":"; the input holds no game',
    );
  });
});

describe('no game is skipped in silence', () => {
  it.each([
    ['numbered', (line, index) => `${index + 1}. ${line}`, '"1."'],
    ['wrapped in color codes', (line) => `\x1b[32m${line}\x1b[0m`, '"<U+001B>[32mStart"'],
    ['printed by --trace', (line) => `> ${line}`, '">"'],
    ['misspelt', (line) => line.replace('Start', 'Strat'), '"Strat"'],
    ['in another encoding', (line) => [...line].join('\0'), '"S<U+0000>t'],
  ])('when two are %s above a clean one', (_, damage, word) => {
    const cause = `expected Start on a line that holds a deck, found ${word}`;
    expect(run(...GAME.map(damage), ...GAME.map(damage), ...GAME)).toEqual({
      results: [RESULT],
      problems: [1, 4].map((line) => expect.stringContaining(`error ${line}: ${cause}`)),
    });
  });

  it('after another error', () => {
    const { problems } = run(START, 'oops', START.replace('Start', 'Strat'), 'Play card 1');
    expect(problems[1]).toMatch(/^error 3: .*"Strat"/);
  });

  it('but a comment, or a title with ten cards, is no game', () => {
    expect(run(`# ${START}`, 'R1 '.repeat(10), ...GAME).problems).toEqual([
      expect.stringMatching(/^warning 2/),
    ]);
  });

  describe.each(['\u2028', '\u2029', '\v', '\f', '\u0085'])('for the line end %j', (end) => {
    it('even after a comment', () => {
      expect(run(['# game', ...GAME].join(end))).toEqual({ results: [RESULT], problems: [] });
    });

    it('which does not end a comment that goes on in words', () => {
      expect(run(START, `# my${end}play`, ...GAME.slice(1))).toEqual({
        results: [RESULT],
        problems: [],
      });
    });
  });

  it('and a rare line end inside a command is white space', () => {
    expect(run(...GAME.map((line) => line.replaceAll(' ', '\v'))).results).toEqual([RESULT]);
  });
});

describe('a fault in the program', () => {
  it('is not passed off as bad input', () => {
    const faulty = () => {
      throw new Error('a fault');
    };
    expect(() => readGamesIn(GAME.join('\n'), faulty)).toThrow('a fault');
  });
});

describe('no text crashes the replay', () => {
  const NOISE = [
    ...GAME,
    'Tell',
    'rank',
    'card',
    '#',
    '# ',
    '\n',
    '\r',
    ',',
    '4',
    '\0',
    '\ud800',
    'İ',
  ];

  it('or costs the next game its result, in 2,000 seeded texts', () => {
    for (const seed of seeds(2000)) {
      const random = new Random(seed);
      const pieces = [START, 'Tell rank 1 for cards 0 1 4', ...GAME].join('\n').split('');
      for (let edits = random.below(8); edits > 0; edits--) {
        pieces.splice(random.below(pieces.length), random.below(4), random.pick(NOISE));
      }
      const { results, problems } = run(pieces.join(''), ...GAME);
      expect(results.at(-1)).toBe(RESULT);
      expect(problems.join('')).toMatch(/^[ -~]*$/);
    }
  });
});
