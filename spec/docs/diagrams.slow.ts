import { familyOf } from '../support/classes';
import { hanabi } from '../support/cli';
import { blocksIn } from './markdown';

const FAMILY = [...familyOf('Player'), ...familyOf('Command')];
const INHERITANCE = FAMILY.filter(({ parent, file }) => parent && file.includes('solution')).map(
  ({ name, parent }) => `${parent} <|-- ${name}`,
);

it("the README's tree shows the inheritance of the solution", () => {
  const ancestors: string[] = [];
  const drawn: string[] = [];
  for (const [, branches, name] of blocksIn('hierarchy')[0].body.matchAll(/^([^\w\n]*)(\w+)/gm)) {
    const depth = branches.length / 4;
    ancestors[depth] = name;
    if (depth > 0) drawn.push(`${ancestors[depth - 1]} <|-- ${name}`);
  }
  expect(new Set(drawn)).toEqual(new Set(INHERITANCE));
});

const SEQUENCES = blocksIn('mermaid').filter(({ body }) => body.startsWith('sequenceDiagram'));

it.each(SEQUENCES)(
  'the sequence diagram at $place shows the calls of a real run',
  async ({ body }) => {
    const [, command, ...arrows] = body.trim().split(/\n +/);
    const { stdout } = await hanabi(command.split(' ').slice(1));
    const callers = ['Replay'];
    const recorded = [...stdout.matchAll(/^( +)(\w+)\.(\w+)/gm)].map(
      ([, indent, object, method]) => {
        const depth = indent.length / 2;
        callers[depth] = object;
        return `${callers[depth - 1]}->>${object}: ${method}`;
      },
    );
    const unfolded = arrows.flatMap((arrow) => {
      const [call, times = 1] = arrow.split(' x');
      return Array(Number(times)).fill(call);
    });
    expect(unfolded).toEqual(recorded);
  },
);
