import { documentOf, html } from '../../support/html';

export interface IndexRow {
  readonly name: string;
  readonly score: string;
  readonly page: string;
  readonly summary: string;
}

/** The index lies beside the folder of pages. */
export function indexPage(rows: readonly IndexRow[]): string {
  const lines = rows.map(({ name, score, page, summary }) => {
    const link = page
      ? html`<a href="./${page.split('/').map(encodeURIComponent).join('/')}">${name}</a>`
      : name;
    return html`<tr><td>${link}</td><td>${score}</td><td>${summary}</td></tr>\n`;
  });
  const body = html`<p>To read the source and give the points, run <code>hanabi desk</code> on this folder. Or open each page, and fill in design.csv.</p>
<table><tr><th>Submission</th><th>Results</th><th>Design</th></tr>${lines}</table>`;
  return documentOf('The designs of the class', body);
}
