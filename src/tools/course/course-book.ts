import { readDesign } from '../classes/design/design';
import { diagramOf } from '../classes/design/diagram';
import type { Exercise } from '../exercises/course';
import type { Story } from '../show/browser/story';
import { html, type Html } from '../support/html';
import { listFolder, readSources } from '../support/listing';
import { packaged, readPackaged } from '../support/package';
import { type Block, Book } from './book';
import { sequenceDiagramOf } from './sequence-diagram';

const EXAMPLES = 'docs/lessons/examples/';
const GAME_COMMAND =
  /(?:show|--calls)(?: --turn (\d+))?(?: --player (\S+))? docs\/examples\/first-game\.in$/m;

/** The book in which examples run, exercises are checked, and sources can be read. */
export class CourseBook extends Book {
  /** The files that its links lead to, each with a `/` before it. */
  readonly sources = new Set<string>();
  readonly examples = new Set<string>();
  readonly #exercises: readonly Exercise[];
  readonly #stories: ReadonlyMap<string, Story>;

  constructor(
    pages: ReadonlyMap<string, string>,
    exercises: readonly Exercise[],
    stories: ReadonlyMap<string, Story>,
  ) {
    super(pages);
    this.#exercises = exercises;
    this.#stories = stories;
  }

  protected override addressOf(path: string): string | undefined {
    if (path.startsWith(EXAMPLES) || this.#exercises.some(({ starter }) => starter === path))
      return `#${path}`;
    const hasSolution = this.#stories.size > 0;
    if (
      !(hasSolution ? /^(src|docs\/examples)\// : /^src\/heap-game\//).test(path) ||
      /\.(?!ts$)\w+$/.test(path)
    )
      return undefined;
    if (path.endsWith('.ts')) this.sources.add(`/${path}`);
    return `#code/${path}`;
  }

  protected override draw(block: Block): Html {
    const { language, text, lastLink, chapter } = block;
    const exercise = this.#exercises.find(({ task }) => task === chapter);
    if (exercise && text.startsWith(`npm run exercise ${exercise.number}`))
      return padFor(
        exercise.starter,
        super.draw({ ...block, language: 'ts', text: readPackaged(exercise.original) }),
      );
    if (language === 'ts' && lastLink.startsWith(EXAMPLES) && !this.examples.has(lastLink)) {
      this.examples.add(lastLink);
      return padFor(lastLink, super.draw(block));
    }
    if (language === 'mermaid') return this.#diagramFor(text);
    return (language === 'sh' && this.#buttonFor(text)) || super.draw(block);
  }

  /** A sequence diagram names, in a comment, the command that records it. */
  #diagramFor(mermaid: string): Html {
    const calls = this.#stories.get('')?.turns[Number(GAME_COMMAND.exec(mermaid)?.[1]) - 1]?.calls;
    const caller = /(\w+)->>/.exec(mermaid)?.[1] ?? '';
    if (calls) return html`${sequenceDiagramOf(caller, calls)}${this.#buttonFor(mermaid) ?? ''}`;
    const folder = packaged('src/solution');
    const design = readDesign(folder, readSources(listFolder(folder)), []);
    return diagramOf(design, ({ file, line }) => `#code/src/solution/${file}:${line}`);
  }

  /** It stands in place of a command that shows the example game. */
  #buttonFor(command: string): Html | undefined {
    const [found, turn, player = ''] = GAME_COMMAND.exec(command) ?? [];
    const address = turn ? `#turn=${turn}&step=1` : '';
    return found && this.#stories.has(player)
      ? html`<p class="here"><button data-story="${player}" data-address="${address}">Step through the game</button></p>`
      : undefined;
  }
}

/** Who plays the example game in the commands of these texts. The usual players have no name. */
export function playersIn(texts: Iterable<string>): Set<string> {
  const named = [...texts].flatMap((text) =>
    text.split('\n').flatMap((line) => GAME_COMMAND.exec(line)?.[2] ?? []),
  );
  return new Set(['', ...named]);
}

/** The page's script puts an editor in the place of what it holds. */
export function padFor(path: string, content: Html): Html {
  return html`<div class="pad" translate="no" id="${path}" data-file="/${path}">${content}</div>`;
}
