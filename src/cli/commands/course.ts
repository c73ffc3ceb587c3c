import { DEFAULT_SCHEME, readScheme } from '../../tools/assignment/scheme/read-scheme';
import { coursePage } from '../../tools/course/course-page';
import type { Story } from '../../tools/show/browser/story';
import { fieldOf } from '../../tools/support/fields';
import { save } from '../../tools/support/files';
import { checkPageFile } from '../../tools/support/html';
import { packaged } from '../../tools/support/package';
import { EXIT } from '../io';
import { subcommand } from '../options';
import { recordedExport } from '../recorded-export';

const OPTIONS = { out: { type: 'string' }, scheme: { type: 'string' } } as const;

export const run = subcommand({ options: OPTIONS }, async ({ values }, io) => {
  const { out = 'course.html' } = values;
  checkPageFile(out, values.out !== undefined);
  save(out, await coursePage(readScheme(values.scheme ?? DEFAULT_SCHEME), storyOf));
  io.print(
    `Wrote ${out}. Open it in a browser. It holds the solution, and the answers to the exercises.`,
  );
  return EXIT.ok;
});

async function storyOf(player: string): Promise<Story> {
  const story = await recordedExport('exampleStory')(
    player.includes('/') ? packaged(player) : player || undefined,
  );
  if (!isStory(story)) throw new Error('the example game cannot be recorded');
  // Students must not see the teacher's folders.
  const classes = story.classes.map((kind) => ({
    ...kind,
    file: kind.file.replaceAll('\\', '/').replace(/.*\/(?=docs\/examples\/)/, ''),
  }));
  return { ...story, classes };
}

function isStory(value: unknown): value is Story {
  return fieldOf(value, 'turns') !== undefined;
}
