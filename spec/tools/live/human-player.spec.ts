import { HumanPlayer } from '../../../src/tools/live/human-player';
import { dealBoard } from '../../support/game';

function seatPerson(typed: string[], deck?) {
  const { board, seats } = dealBoard(deck);
  const printed: string[] = [];
  const terminal = { print: (text) => printed.push(text), ask: async () => typed.shift() };
  const person = new HumanPlayer('you', board, seats[0], terminal);
  return { board, seats, person, screen: () => printed.join('\n') };
}

describe('a person', () => {
  it.each([
    ['a typo', 'Paly card 0', 'found "Paly"'],
    ['a hint that is visibly wrong', 'Tell rank 1 for cards 0', 'should be for cards 0 1 4'],
    ['a call for help', 'HELP', 'Tell color Red for cards 0 3'],
  ])('loses no turn by %s', async (_, line, reply) => {
    const { board, person, screen } = seatPerson([line, 'drop card 2']);
    expect(String(await person.choose())).toBe('Drop card 2');
    expect(screen()).toContain(reply);
    expect(board.turn).toBe(0);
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
    expect(screen()).not.toMatch(/G1|Y2|W3|B4|R5/);
    if (cmd) person.move(cmd);
    expect(screen()).toContain('W3 is discarded');
  });

  it('sees the discards', async () => {
    const { board, seats, person, screen } = seatPerson([], `G2 R5 ${'B1 '.repeat(13)}`);
    for (const seat of [...seats, ...seats]) board.drop(seat, 0);
    await person.choose();
    expect(screen()).toMatch(/Discards: +R5 G2 B1x2/);
  });

  it('chooses nothing after leaving', async () => {
    expect(await seatPerson([]).person.choose()).toBeUndefined();
  });
});
