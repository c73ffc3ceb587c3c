import { readDesign } from '../classes/design/design';
import { diagramOf } from '../classes/design/diagram';
import type { Exercise } from '../exercises/course';
import type { Story } from '../show/browser/story';
import { html, type Html } from '../support/html';
import { listFolder, readSources } from '../support/listing';
import { packaged } from '../support/package';
import { type Block, Book } from './book';
import { sequenceDiagramOf } from './sequence-diagram';

const EXAMPLES = 'docs/lessons/examples/';
const GAME_COMMAND =
  /(?:show|--calls)(?: --turn (\d+))?(?: --player (\S+))? docs\/examples\/first-game\.in$/m;

/** The book in which examples run, exercises are checked, and sources can be read. */
export class CourseBook extends Book {
  /** The files that its links lead to, each with a `/` before it. */
  readonly sources = new Set<string>();
  readonly #exercises: readonly Exercise[];
  readonly #stories: ReadonlyMap<string, Story>;
  readonly #drawn = new Set<string>();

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
    if (!/^(src|docs\/examples)\//.test(path) || /\.(?!ts$)\w+$/.test(path)) return undefined;
    if (path.endsWith('.ts')) this.sources.add(`/${path}`);
    return `#code/${path}`;
  }

  protected override draw(block: Block): Html {
    const { language, text, lastLink, chapter } = block;
    const exercise = this.#exercises.find(({ task }) => task === chapter);
    if (exercise && text.startsWith(`npm run exercise ${exercise.number}`))
      return padFor(exercise.starter, html``);
    if (language === 'ts' && lastLink.startsWith(EXAMPLES) && !this.#drawn.has(lastLink)) {
      this.#drawn.add(lastLink);
      return padFor(lastLink, super.draw(block));
    }
    if (language === 'mermaid') return this.#diagramFor(text);
    const example = language === 'sh' && /docs\/lessons\/examples\/\S+/.exec(text)?.[0];
    if (example)
      return html`${super.draw(block)}<p class="here">On this page, press Step under <a href="#${example}">the example</a>.</p>`;
    if (language !== 'sh' || chapter.startsWith('docs/assignment')) return super.draw(block);
    return html`${super.draw(block)}${this.#buttonFor(text)}`;
  }

  /** A sequence diagram names, in a comment, the command that records it. */
  #diagramFor(mermaid: string): Html {
    const calls = this.#stories.get('')?.turns[Number(GAME_COMMAND.exec(mermaid)?.[1]) - 1]?.calls;
    const caller = /(\w+)->>/.exec(mermaid)?.[1] ?? '';
    if (calls) return html`${sequenceDiagramOf(caller, calls)}${this.#buttonFor(mermaid)}`;
    const folder = packaged('src/solution');
    const design = readDesign(folder, readSources(listFolder(folder)), []);
    return diagramOf(design, ({ file, line }) => `#code/src/solution/${file}:${line}`);
  }

  #buttonFor(command: string): Html {
    const [found, turn, player = ''] = GAME_COMMAND.exec(command) ?? [];
    const address = turn ? `#turn=${turn}&step=1` : '';
    return found && this.#stories.has(player)
      ? html`<p class="here"><button data-story="${player}" data-address="${address}">Step through it here</button></p>`
      : html`<p class="here">This needs a terminal. On this page, you can skip it.</p>`;
  }
}

/** Who plays the example game in the commands of these texts. The usual players have no name. */
export function playersIn(texts: Iterable<string>): Set<string> {
  const named = [...texts].flatMap((text) =>
    text.split('\n').flatMap((line) => GAME_COMMAND.exec(line)?.[2] ?? []),
  );
  return new Set(['', ...named.filter((player) => !player.includes('/starters/'))]);
}

/** The page's script puts an editor in the place of what it holds. */
export function padFor(path: string, content: Html): Html {
  return html`<div class="pad" id="${path}" data-file="/${path}">${content}</div>`;
}
