import { hanabi } from '../support/cli';
import { blocksIn } from './markdown';

it("the reading guide's diagram has every superclass and every held object of the solution", async () => {
  const diagram = blocksIn('mermaid').find(({ place }) => place.includes('reading-guide'));
  const { classes, interfaces } = JSON.parse(
    (await hanabi(['design', 'src/solution', '--json'])).stdout,
  );
  const held = classes.flatMap(({ holds }) => holds);
  const arrows = [...classes, ...interfaces.filter(({ name }) => held.includes(name))].flatMap(
    (kind) => [
      ...(kind.extends && kind.extends !== 'Error' ? [`${kind.extends} <|-- ${kind.name}`] : []),
      ...kind.holds.map((other) => `${kind.name} --> ${other}`),
    ],
  );
  expect(diagram?.body.trim().split(/\n +/).slice(1).sort()).toEqual(arrows.sort());
});
