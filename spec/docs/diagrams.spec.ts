import { familyOf } from '../support/classes';
import { filesIn, read } from '../support/files';
import { blocksIn } from './markdown';

const SOURCE = filesIn('src', '.ts').map(read).join('\n');
const FAMILY = [...familyOf('Player'), ...familyOf('Command')];
const INHERITANCE = FAMILY.filter(({ parent }) => parent).map(
  ({ name, parent }) => `${parent} <|-- ${name}`,
);

const diagram = (kind) => blocksIn('mermaid').find(({ body }) => body.startsWith(kind))?.body ?? '';

describe('the class diagram', () => {
  const drawn = (pattern) => new Set(diagram('classDiagram').match(pattern));

  it('shows every subclass of Player and Command under its parent, and no other', () => {
    expect(drawn(/\w+ <\|-- \w+/g)).toEqual(new Set(INHERITANCE));
  });

  it('shows every Chooser', () => {
    const choosers = FAMILY.filter(({ role }) => role === 'Chooser').map(({ name }) => name);
    expect(drawn(/(?<=Chooser <\|\.\. )\w+/g)).toEqual(new Set(choosers));
  });

  it('marks the abstract classes', () => {
    const abstract = FAMILY.filter(({ kind }) => kind === 'abstract class').map(({ name }) => name);
    expect(drawn(/\w+(?= \{\s+<<abstract>>)/g)).toEqual(new Set(abstract));
  });
});

it("the README's tree shows the same inheritance", () => {
  const ancestors: string[] = [];
  const drawn: string[] = [];
  for (const [, branches, name] of blocksIn('hierarchy')[0].body.matchAll(/^([^\w\n]*)(\w+)/gm)) {
    const depth = branches.length / 4;
    ancestors[depth] = name;
    if (depth > 0) drawn.push(`${ancestors[depth - 1]} <|-- ${name}`);
  }
  expect(new Set(drawn)).toEqual(new Set(INHERITANCE));
});

it('each call in the sequence diagram is a method of the class that receives it', () => {
  const calls = [...diagram('sequenceDiagram').matchAll(/\w->>(\w+): (\w+)\(/g)];
  expect(calls).not.toHaveLength(0);
  for (const [, receiver, method] of calls) {
    const [body] = SOURCE.match(new RegExp(`class ${receiver}\\b.*?^}`, 'ms')) ?? [];
    expect(body).toMatch(new RegExp(`^  (override )?${method}\\(`, 'm'));
  }
});
