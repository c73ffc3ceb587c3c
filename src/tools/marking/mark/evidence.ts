// The evidence on each student's design, for the lecturer's evening.
import { nameOfPlace } from '../../classes/compiler/syntax';
import { type Design, readDesign, withinRubric } from '../../classes/design/design';
import { designPage } from '../../classes/design/design-page';
import { causeOf } from '../../support/cause';
import { documentOf, html } from '../../support/html';
import { type Files, sourcesIn } from '../../support/listing';
import { Workplace } from '../launch/workplace';
import type { SpecReport } from '../specs/runner/plan';
import { describeSpecs } from '../specs/spec-report';

export interface Evidence {
  readonly files: Files;
  /** Missing if the program could not be read. */
  readonly design?: Design;
  readonly specs?: SpecReport;
  readonly page: string;
  /** The findings, counted by their kind, or why there are none. */
  readonly summary: string;
  /** How many there are, and the first ones, each on a line. */
  readonly typeErrors?: string;
}

/** `program` is the file or the command that was marked, if one was. */
export function evidenceOn(
  name: string,
  files: Files,
  program: string | undefined,
  rubric: readonly string[],
  specs?: SpecReport,
): Evidence {
  const title = `The design of ${name}`;
  const sources = sourcesIn(files);
  const workplace = new Workplace();
  try {
    workplace.lay(new Map([...files].filter(([path]) => /\.([cm]?[jt]s|json)$/i.test(path))));
    const entry = program && files.has(program) ? program : undefined;
    const read = readDesign(workplace.folder, sources, [...files.keys()], entry);
    const design = withinRubric(read, rubric);
    const counts = design.findings.map(({ kind, places }) => `${places.length} ${kind}`);
    const errors = design.findings.find(({ kind }) => kind === 'type-error')?.places ?? [];
    const named = errors.slice(0, 10).map((error) => `${nameOfPlace(error)}: ${error.sentence}`);
    return {
      files,
      design,
      specs,
      page: designPage(title, design, sources, { specs: specs && describeSpecs(specs) }),
      summary: `classes: ${design.classes.length}; ${counts.join(', ') || 'nothing found'}`,
      typeErrors: named[0] && `${errors.length}, first at ${named.join('\n')}`,
    };
  } catch (error) {
    const summary = workplace.withOwnPaths(causeOf(error));
    const page = documentOf(title, html`<p>Please read this one by hand: ${summary}.</p>`);
    return { files, specs, page, summary };
  } finally {
    workplace.remove();
  }
}
