import { HumanPlayer } from '../../../src/tools/players/human-player';
import { parseCommand } from '../../../src/tools/replay/parse';
import { dealBoard } from '../../support/game';

function seatPerson(typed: string[], deck?) {
  const { board, seats } = dealBoard(deck);
  const printed: string[] = [];
  const terminal = { print: (text) => printed.push(text), ask: async () => typed.shift() };
  const person = new HumanPlayer('you', board, seats[0], terminal);
  const after = (...lines) =>
    lines.forEach((line, turn) => parseCommand(line).execute(board, seats[turn % 2]));
  return { board, after, person, screen: () => printed.join('\n') };
}

describe('a person', () => {
  it.each([
    ['a typo', 'Paly card 0', 'found "Paly"'],
    ['a hint that is visibly wrong', 'Tell rank 1 for cards 0', 'should be for cards 0 1 4'],
    ['a call for help', 'HELP', 'Tell color Blue for cards 0 1'],
    ['a call for the rules', 'rules', 'does not fit ends the game'],
  ])('loses no turn by %s', async (_, line, reply) => {
    const { board, person, screen } = seatPerson([line, 'drop card 2']);
    expect(String(await person.choose())).toBe('Drop card 2');
    expect(screen()).toContain(reply);
    expect(screen()).not.toMatch(/.{81}/);
    expect(board.turn).toBe(0);
  });

  it('does not lose the game by typing an example from the help', async () => {
    const { person, screen } = seatPerson(['help'], `W5 ${'B1 '.repeat(13)}`);
    await person.choose();
    const examples = screen().match(/(?<=^ {2})(Tell|Drop|Play).*?\d(?= {2})/gm) ?? [];
    const mistakes = examples.map(
      (line) => seatPerson([], `W5 ${'B1 '.repeat(13)}`).person.move(parseCommand(line)).mistake,
    );
    expect(mistakes).toEqual([undefined, undefined, undefined]);
  });

  it('may type a color as the screen shows it', async () => {
    expect(String(await seatPerson(['tell color b for cards 0 1']).person.choose())).toBe(
      'Tell color Blue for cards 0 1',
    );
  });

  it('may pipe in blank lines and comments, as in a game file', async () => {
    const { person, screen } = seatPerson(['', ' ', '# my opening', 'Drop card 2']);
    expect(String(await person.choose())).toBe('Drop card 2');
    expect(screen()).not.toContain('Try again');
  });

  it('is not warned of a play that will fail, since that would reveal the card', async () => {
    expect(String(await seatPerson(['Play card 1']).person.choose())).toBe('Play card 1');
  });

  it('sees an own card only once it is dropped or played', async () => {
    const { person, screen } = seatPerson(['Drop card 2']);
    const cmd = await person.choose();
    expect(screen()).not.toMatch(/Y2|W3|B4|R5/);
    if (cmd) person.move(cmd);
    expect(screen()).toContain('W3 is discarded');
  });

  it('reads in words what is known', async () => {
    const { after, person, screen } = seatPerson([]);
    after(
      'Tell rank 3 for cards 2',
      'Tell rank 1 for cards 0',
      'Tell rank 2 for cards 3',
      'Tell color Red for cards 4',
    );
    await person.choose();
    expect(screen().replace(/  +/g, '|').split('\n').slice(-4)).toEqual([
      '|partner knows rank|not 2, 3|not 2, 3|3|2|not 2, 3',
      '|Your hand|it fits!|hidden|hidden|hidden|hidden',
      '|you know color|not Red|not Red|not Red|not Red|Red',
      '|you know rank|1|not 1|not 1|not 1|not 1',
    ]);
  });

  it('sees the discards', async () => {
    const { after, person, screen } = seatPerson([], `G2 R5 ${'B1 '.repeat(13)}`);
    after(...Array(4).fill('Drop card 0'));
    await person.choose();
    expect(screen()).toMatch(/Discards +R5 G2 B1\(2\)/);
  });

  it.each([[[]], [['quit', 'Drop card 0']]])(
    'chooses nothing after leaving (%j)',
    async (typed) => {
      expect(await seatPerson(typed).person.choose()).toBeUndefined();
    },
  );
});
