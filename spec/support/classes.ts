import { filesIn, read } from './files';

const DECLARATION =
  /^(?:export )?(abstract class|class|interface) (\w+)(?:<.*?>)?(?: extends (\w+))?(?: implements (\w+))?/gm;

/** Every class and interface that src/ declares. */
export const TYPES = filesIn('src', '.ts').flatMap((file) =>
  [...read(file).matchAll(DECLARATION)].map(([, kind, name, parent, role]) => ({
    kind,
    name,
    parent,
    role,
    file,
  })),
);

export function familyOf(root): typeof TYPES {
  const children = TYPES.filter(({ parent }) => parent === root);
  return [
    ...TYPES.filter(({ name }) => name === root),
    ...children.flatMap(({ name }) => familyOf(name)),
  ];
}
