import type { CsvRow } from '../../support/csv';
import type { Student } from '../submissions/student';
import { Worksheet } from './worksheet';

/** The headers of Moodle's worksheet, in English and in Russian. */
export const MOODLE = {
  identifier: ['Identifier', 'Идентификатор'],
  name: ['Full name', 'Полное имя'],
  group: ['Group', 'Группа'],
  status: ['Status', 'Статус'],
  grade: ['Grade', 'Оценка'],
  maximum: ['Maximum grade', 'Максимальная оценка'],
  changeable: ['Grade can be changed', 'Оценка может быть изменена'],
  comments: ['Feedback comments', 'Отзыв в виде комментария'],
};

export class MoodleWorksheet extends Worksheet {
  readonly #maximum = this.#known(MOODLE.maximum);

  override advice(): string[] {
    const guesses = [
      `The maximum grade was taken from the column "${this.table.header[this.#maximumColumn] ?? ''}".`,
      'If the sheet has a column of feedback comments, delete it. Otherwise it overwrites newer comments in Moodle.',
    ];
    const box =
      'In Moodle, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet". Otherwise it skips rows without a word.';
    return this.#maximum ? [box] : [...guesses, box];
  }

  protected override rowsOf({ id }: Student): readonly CsvRow[] {
    return this.table.rows.filter((row) => /\d+$/.exec(this.#identifierIn(row))?.[0] === id);
  }

  protected override obstacleIn(row: CsvRow, student: Student): string | undefined {
    if (/^(No|Нет)$/i.test(this.cellIn(row, MOODLE.changeable))) return 'is locked';
    return this.doubtAbout(row, student);
  }

  /** Why the row may be someone else's. */
  protected doubtAbout(row: CsvRow, { name }: Student): string | undefined {
    // In a language that we do not know, a team shows only by its name standing in other rows.
    const holdsName = ({ cells }: CsvRow): boolean =>
      cells.map(fileNameOf).includes(fileNameOf(name));
    if (!this.#maximum && !holdsName(row) && this.table.rows.some(holdsName))
      return 'has that ID, but not this name (for teams, call the column of the groups "Group")';
    const names = this.#namesIn(row);
    // With anonymous marking, a student is called after the identifier.
    const words = wordsIn(`${names} ${this.#identifierIn(row).replace(/\d+$/, '')}`);
    if (names === '' || wordsIn(name).some((word) => words.includes(word))) return undefined;
    return `has that ID with another name, "${names}" (is the sheet from another assignment?)`;
  }

  protected override maximumFor(row: CsvRow): [CsvRow, number] {
    return [row, this.#maximumColumn];
  }

  protected override staleColumns(): string[] {
    return MOODLE.comments.flatMap((name) => this.table.header[this.table.columnOf(name)] ?? []);
  }

  protected override warningsOn({ name }: Student, final: number): string[] {
    return final === 0 ? [`${name} has 0, which some versions of Moodle skip`] : [];
  }

  protected override warningsOnUnmarked(row: CsvRow): string[] {
    const name = this.#namesIn(row) || this.#identifierIn(row);
    return /^(Submitted|Отправлено|Ответы для оценки)/.test(this.cellIn(row, MOODLE.status))
      ? [`${name} has handed in, as row ${row.number} of the worksheet says, but has no mark`]
      : [];
  }

  protected cellIn(row: CsvRow, headers: readonly string[]): string {
    return this.table.cell(row, this.#known(headers) ?? headers.join());
  }

  get #maximumColumn(): number {
    return this.#maximum
      ? this.table.columnOf(this.#maximum)
      : this.table.columnOf(this.gradeColumn) + 1;
  }

  #known(headers: readonly string[]): string | undefined {
    return headers.find((name) => this.table.has(name));
  }

  #identifierIn(row: CsvRow): string {
    return this.cellIn(row, MOODLE.identifier) || (row.cells[0]?.trim() ?? '');
  }

  /** In a language that we do not know, the name is somewhere between the identifier and the grade. */
  #namesIn(row: CsvRow): string {
    const between = row.cells.slice(1, this.table.columnOf(this.gradeColumn)).join(' ').trim();
    return this.cellIn(row, MOODLE.name) || (this.#maximum ? '' : between);
  }
}

/** A team's ID may equal some student's, so only its name is trusted. Each member gets the grade. */
export class TeamWorksheet extends MoodleWorksheet {
  protected override rowsOf({ name }: Student): readonly CsvRow[] {
    return this.table.rows.filter((row) => fileNameOf(this.#teamIn(row)) === fileNameOf(name));
  }

  protected override doubtAbout(row: CsvRow, team: Student): string | undefined {
    const twin = this.rowsOf(team).find((other) => this.#teamIn(other) !== this.#teamIn(row));
    return twin && `is of a team that has the same file name as "${this.#teamIn(twin)}"`;
  }

  protected override whyNoRow(): string {
    return 'this is a worksheet for teams, and no row has that name in its column "Group"';
  }

  #teamIn(row: CsvRow): string {
    return this.cellIn(row, MOODLE.group);
  }
}

/** A name as Moodle writes it in a download. */
function fileNameOf(name: string): string {
  return name
    .normalize()
    .replace(/amp;|[&<>"`|':\\/*?]/g, '')
    .replace(/[_\s]+/g, ' ')
    .trim();
}

function wordsIn(name: string): string[] {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/\p{L}+|\p{N}+/gu) ?? [];
}
