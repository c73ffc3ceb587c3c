import { cpSync, existsSync } from 'node:fs';
import Papa from 'papaparse';
import { DEFAULT_SCHEME, readScheme } from '../../src/tools/assignment/scheme/read-scheme';
import { answerAt } from '../../src/tools/marking/desk/desk';
import { Filing, type Order } from '../../src/tools/marking/mark/filing';
import { unscored } from '../../src/tools/marking/mark/scorecard';
import { MarksFolder } from '../../src/tools/marking/records/marks-folder';
import { PLAIN_RULES } from '../../src/tools/replay/ruleset';
import { hanabi } from './cli';
import { read, scratchFiles } from './files';

export const LINES = readScheme(DEFAULT_SCHEME).names;

/** A digit for each line of the rubric becomes the cells of design.csv. */
export const points = (digits) =>
  Object.fromEntries([...digits].map((digit, at) => [LINES[at], digit]));

let steps = 0;

/** A lecturer with a folder of marks. No program is run: each hand-in says what it scores. */
export class Lecturer {
  constructor(
    readonly file,
    readonly marker = 'lecturer',
  ) {}

  get folder() {
    return new MarksFolder(this.file(''), () => {}, this.marker);
  }

  read(name) {
    return read(this.file(name));
  }

  has(name) {
    return existsSync(this.file(name));
  }

  /** `works` has, for each name, the `score` (none: not marked), the `code` of main.ts, and the `id`. */
  mark(works, { isUpdate = this.folder.isInUse, ...order }: Order & { isUpdate?: boolean } = {}) {
    const filing = new Filing(this.folder);
    const students = Object.keys(works).map((name) => ({ name, id: works[name].id ?? '' }));
    filing.begin(students, { update: isUpdate, replace: !isUpdate, ...order });
    for (const student of students)
      filing.file(student, scorecardOf({ name: student.name, ...works[student.name] }));
    return filing.finish();
  }

  rows(table): Record<string, string>[] {
    return Papa.parse<Record<string, string>>(this.read(table), {
      header: true,
      skipEmptyLines: true,
    }).data;
  }

  /** Saves a table as a spreadsheet would, with some cells of one student's rows changed. */
  edit(table, name, cells, rows = this.rows(table)) {
    const edited = rows.map((row) => (row.submission === name ? { ...row, ...cells } : row));
    this.file(table, Papa.unparse(edited));
  }

  deleteRows(table, name) {
    this.file(table, this.read(table).replace(new RegExp(`^${name},.*\r\n`, 'gm'), ''));
  }

  ask(request, values = {}) {
    return answerAt(this.folder)(request, new URLSearchParams(values))?.body ?? '';
  }

  /** Opens a student's page at the desk. */
  open(student) {
    const { work } = this.folder.recordWith(student) ?? { work: '' };
    const standing = () => JSON.parse(this.ask('GET standing', { student, work }));
    const [{ fields, disputes }, page] = [standing(), `${this.marker} ${++steps}`];
    const type = (cells, more = {}) =>
      Object.keys(cells).map((field) => {
        const change = { student, work, page, step: ++steps, field, value: cells[field] };
        return this.ask('POST change', {
          ...change,
          was: disputes[field] ?? fields[field] ?? '',
          ...more,
        });
      });
    return { standing, type };
  }

  type(student, cells, more = {}) {
    return this.open(student).type(cells, more);
  }

  /** Gives another marker a copy of the folder as it is now. */
  copyTo(other) {
    cpSync(this.file(''), other.file(''), { recursive: true, filter: () => true });
    return other;
  }

  merge(...others) {
    return hanabi(['merge', this.file(''), ...others.map((other) => other.file?.('') ?? other)]);
  }

  /** Runs `hanabi return`, and adds each student's grade, or '' for none. */
  async giveBack(...options) {
    const result = await hanabi(['return', this.file(''), ...options]);
    const rows = result.status < 2 ? this.rows('final.csv') : [];
    return {
      ...result,
      grades: Object.fromEntries(rows.map((row) => [row.submission, row.final])),
    };
  }
}

/** The function gives a lecturer with a new, empty folder. */
export function lecturers() {
  const scratch = scratchFiles();
  let folders = 0;
  return (marker?) => {
    const folder = folders++;
    return new Lecturer((name, content?) => scratch(`${folder}/${name}`, content), marker);
  };
}

function scorecardOf({
  name,
  score,
  specs,
  typeErrors,
  code = 'first',
  files = { 'main.ts': code, 'own.ts': name },
  ...more
}) {
  const contents = Object.keys(files).map((path) => [path, Buffer.from(files[path])] as const);
  const evidence = { files: new Map(contents), page: '', summary: '', specs, typeErrors };
  if (score === undefined) return { ...unscored('no reason'), evidence };
  const details = {
    results: [],
    slips: [],
    costs: [],
    wrongRules: [],
    remarks: [],
    isSlipWorst: false,
  };
  const outcome = { score, wouldScore: undefined, failure: undefined, ...details, ...more };
  return {
    status: 'marked' as const,
    program: 'main.ts',
    rules: PLAIN_RULES,
    ...outcome,
    evidence,
  };
}
