import { posix, join } from 'node:path';
import { fileInside, namesIn, readText } from '../../support/files';

/** The text of a feedback file, if it is there. A zip from a Mac writes a letter such as й in another way. */
export function feedbackIn(marks: string, path: string): string | undefined {
  const { dir, base } = posix.parse(path);
  const twin = (): string =>
    namesIn(join(marks, dir)).find((name) => name.normalize() === base.normalize()) ?? base;
  const file = fileInside(marks, path) ?? fileInside(marks, posix.join(dir, twin()));
  return file && readText(file);
}
