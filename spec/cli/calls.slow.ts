import { expectRefusal, hanabi } from '../support/cli';
import { read, scratchFiles } from '../support/files';
import { START } from '../support/game';

const GAME = 'docs/examples/first-game.in';
const file = scratchFiles();

async function calls(...args) {
  const { stdout } = await hanabi(['--calls', ...args, GAME]);
  return stdout
    .trimEnd()
    .replace(/(\S)  +/g, '$1: ')
    .split('\n');
}

describe('hanabi --calls', () => {
  it('says whose method runs for a hint, on which object, and with what', async () => {
    const lines = await calls('--turn', '3');
    expect([...lines.slice(0, 2), ...lines.slice(4, 7), lines.at(-1)]).toEqual([
      'Turn 3: Tell color Red for cards 1',
      '  GameController.takeTurn(TellColor 1) -> MoveOutcome 3: GameController 1; its own method',
      '        Board.tell(Seat 1, TellColor 1) -> MoveOutcome 3: Board 1; its own method',
      '          TellColor.matches(B1) -> false: TellColor 1; implements abstract Tell.matches',
      '          TellColor.matches(R4) -> true: TellColor 1; implements abstract Tell.matches',
      '          Hand.learn(TellColor 1): Hand 2; its own method',
    ]);
  });

  it('tells an override from the call through super', async () => {
    const lines = await calls('--turn', '2', '--player', 'narrating');
    expect(lines.filter((line) => /^ +\w+\.move/.test(line))).toEqual([
      expect.stringMatching(
        /^ {4}NarratingPlayer.move.*: NarratingPlayer 2; overrides ScriptedPlayer.move$/,
      ),
      expect.stringMatching(
        /^ {6}ScriptedPlayer.move.*: NarratingPlayer 2; reached through super$/,
      ),
    ]);
  });

  it("begins a strategy's move with the template method", async () => {
    const lines = await calls('--turn', '1', '--player', 'cautious');
    expect(lines[1]).toBe(
      '  CautiousPlayer.choose() -> Promise: CautiousPlayer 1; inherited from ComputerPlayer',
    );
    expect(lines[4]).toMatch(
      /^ {4}CautiousPlayer.decide.*implements abstract ComputerPlayer.decide$/,
    );
  });

  it('shows every move and the result', async () => {
    const lines = await calls();
    expect(lines.filter((line) => line.startsWith('Turn '))).toHaveLength(7);
    expect(lines.at(-1)).toBe('Turn: 7, cards: 3, with risk: 1');
  });

  it('reports bad input as a replay does, and shows the other games', async () => {
    expect(await hanabi(['--calls'], `${START}\nDrop card 0\noops\n${START}\nPlay card 1`)).toEqual(
      {
        stdout: expect.stringMatching(/^Turn 1: Drop.*=== Game 2 ===\n\nTurn 1: Play/s),
        stderr: expect.stringMatching(/^stdin:3: /),
        status: 1,
      },
    );
  });

  it.each([
    [['--calls', '--turn', '8', GAME], 'has no turn 8; its longest game has 7'],
    [['--calls', '--player', 'clever'], 'or one of scripted, narrating, reckless'],
    [['--turn', '1'], 'go with --calls'],
  ])('refuses %j', expectRefusal);
});

describe('hanabi show', () => {
  const storyIn = (page) =>
    JSON.parse(read(page).match(/application\/json">(.*)<\/script>/)?.[1] ?? '');

  it('writes one game into a page that refers to nothing outside it', async () => {
    const games = file('two.in', `${read(GAME)}${START}\nPlay card 1\nDrop card 0`);
    expect((await hanabi(['show', games, '--game', '2', '--out', file('page.html')])).status).toBe(
      0,
    );
    expect(storyIn(file('page.html'))).toMatchObject({
      title: 'two.in, game 2, ScriptedPlayer',
      turns: [{ command: 'Play card 1' }],
    });
    expect(read(file('page.html'))).not.toMatch(/\b(src|href)=|https?:/);
  });

  it('counts a game whose Start is damaged, and says that it replaces a page', async () => {
    const games = file('three.in', `Start anew\n${START}\nPlay card 1\n${START}\nDrop card 0`);
    await hanabi(['show', GAME, '--out', file('again.html')]);
    const { stdout } = await hanabi(['show', games, '--game', '2', '--out', file('again.html')]);
    expect(stdout).toMatch(/^Replaced/);
    expect(storyIn(file('again.html')).turns).toMatchObject([{ command: 'Play card 1' }]);
  });

  it.each(['scripted', 'cautious'])(
    'numbers the objects as --calls does, with --player %s',
    async (player) => {
      await hanabi(['show', GAME, '--player', player, '--out', file('same.html')]);
      const { stdout } = await hanabi(['--calls', '--player', player, GAME]);
      const labels = storyIn(file('same.html')).turns.flatMap(({ calls }) =>
        calls.map(({ who }) => who),
      );
      expect(new Set(labels)).toEqual(new Set(stdout.match(/\w+ \d+(?=; )/g)));
    },
  );

  it('refuses a game of over 300 turns', async () => {
    const long = file(
      'long.in',
      `Start new game with deck${' R2'.repeat(400)}${'\nDrop card 0'.repeat(301)}`,
    );
    await expectRefusal(['show', long, '--out', file('long.html')], 'up to 300 turns');
  });

  it('does not write over a game file', async () => {
    await expectRefusal(
      ['show', file('mine.in', START), '--out', file('mine.in')],
      'did not write it',
    );
  });

  it.each([
    [['show'], 'needs one game file'],
    [['show', GAME, '--game', '2'], 'has no game 2; it holds 1'],
  ])('refuses %j', expectRefusal);
});
