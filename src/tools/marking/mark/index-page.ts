import { documentOf, html } from '../../support/html';
import type { StudentRecord } from '../records/student-record';

/** The index lies beside the folder of pages. */
export function indexPage(records: readonly StudentRecord[]): string {
  const lines = records.map((record) => {
    const [{ name }, page] = [record.student, record.handIn.designPage];
    const link = page
      ? html`<a href="./${page.split('/').map(encodeURIComponent).join('/')}">${name}</a>`
      : name;
    return html`<tr><td>${link}</td><td>${record.handIn.score ?? ''}</td><td>${record.handIn.findings ?? ''}</td></tr>\n`;
  });
  const body = html`<p>To read the source and give the points, run <code>hanabi desk</code> on this folder. Or open each page, and fill in design.csv.</p>
<table><tr><th>Submission</th><th>Results</th><th>Design</th></tr>${lines}</table>`;
  return documentOf('The designs of the class', body);
}
