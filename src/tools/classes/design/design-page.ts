import { documentOf, html, type Html } from '../../support/html';
import type { Source } from '../../support/sources';
import { clip } from '../../support/visible';
import { nameOfPlace, type Place } from '../compiler/syntax';
import {
  adviceOf,
  CAUTION,
  describeClass,
  describeSpecCount,
  factsOf,
  KIT_QUESTIONS,
  MAX_PLACES,
  morePlacesOf,
} from './describe-design';
import type { Design } from './design';
import { diagramOf } from './diagram';

/** `specs` says how the specs did, if they were run. */
export function designPage(
  title: string,
  design: Design,
  sources: readonly Source[],
  { specs = [describeSpecCount(design)], isInKit = false } = {},
): string {
  function excerpt({ file, line }: Place): Html {
    const all = sources.find(({ path }) => path === file)?.text.split(/\r?\n/) ?? [];
    const first = Math.max(line - 2, 1);
    const lines = all.slice(first - 1, line + 3).map((text, index) => {
      const numbered = `${String(first + index).padStart(4)}  ${clip(text, 300)}\n`;
      return first + index === line ? html`<mark>${numbered}</mark>` : html`${numbered}`;
    });
    return html`<pre>${lines}</pre>`;
  }
  const findings = design.findings.map((one) => {
    const places = one.places
      .slice(0, MAX_PLACES)
      .map(
        (place) =>
          html`<p>${place.sentence} <small>${nameOfPlace(place)}</small></p>${excerpt(place)}`,
      );
    return html`<article><h3>${one.kind} <small>${adviceOf(one, isInKit)}</small></h3>${places}<p>${morePlacesOf(one)}</p></article>`;
  });
  const questions = design.questions.map(
    (one) =>
      html`<article><p>${one.question} <small>${one.file}</small></p>${excerpt(one)}${one.answer ? html`<details class="on-screen"><summary>Answer</summary>${one.answer}</details><p class="on-paper">Answer: ${one.answer}</p>` : ''}</article>`,
  );
  const legend =
    'A triangle points at a superclass, or with dashes at an interface. A blue arrow means "holds". Italics are abstract, and ↑ overrides.';
  const classes = design.classes.map(
    (kind) => html`<li>${describeClass(kind)} <small>${nameOfPlace(kind)}</small></li>`,
  );
  return documentOf(
    title,
    html`<p>${CAUTION}</p>
<h2>What the assignment asks for</h2><ul>${factsOf(design).map((fact) => html`<li>${fact}</li>`)}</ul>
<h2>Classes: ${classes.length}</h2>${classes.length > 0 ? html`${diagramOf(design)}<p><small>${legend}</small></p><details><summary>As a list</summary><ul>${classes}</ul></details>` : ''}
<h2>Findings: ${design.findings.length || 'none found'}</h2>${findings}
<h2>Specs</h2>${specs.map((text) => html`<p class="lines">${text}</p>`)}
<h2>Questions for the defence</h2>${isInKit ? KIT_QUESTIONS : questions}`,
  );
}
