import { existsSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { DEFAULT_SCHEME } from '../../assignment/scheme/read-scheme';
import { problemWith } from '../../support/cause';
import { digestOf } from '../../support/digest';
import { freeName, isFile, keepBeside, readBytes, readText, save } from '../../support/files';
import { type Files, sourcesIn } from '../../support/listing';
import { OWN_COMMANDS } from '../launch/entry-points';
import { type HandIn, UNKNOWN_WORK, type WorkCopy } from '../records/hand-in';
import type { MarksFolder } from '../records/marks-folder';
import { type StudentRecord, TWINS } from '../records/student-record';
import { MARKS } from '../records/tables/marks-table';
import { linesIn, saveCopy } from '../records/work-copy';
import type { Student } from '../submissions/student';
import { feedbackOf, noteOf } from './feedback';
import { followRemarks } from './follow-remarks';
import { indexPage } from './index-page';
import { sayTwinsOf, signatureOf } from './same-source';
import type { Scorecard } from './scorecard';

const NOT_REACHED = 'the marking was stopped before it was done';

/** Puts what one run of `mark` finds into a folder. A table or feedback that it replaces, it keeps beside. */
export class Filing {
  /** The copies of what has been replaced. */
  readonly kept: string[] = [];

  constructor(readonly folder: MarksFolder) {}

  /** Keeps a copy of the scheme with the marks. Without a `file`, a folder that is in use keeps its own. */
  adopt(file: string | undefined): void {
    const { path, schemeFile } = this.folder;
    if (
      file === undefined &&
      [schemeFile, join(path, MARKS), join(path, 'records')].some(existsSync)
    )
      return;
    const text = readText(file ?? DEFAULT_SCHEME);
    if (isFile(schemeFile) && readText(schemeFile) !== text) this.kept.push(keepBeside(schemeFile));
    save(schemeFile, text);
  }

  /** Without `isUpdate` these students are the whole class, and no earlier score stays. */
  begin(students: readonly Student[], isUpdate: boolean): void {
    this.folder.update((roster) => {
      const [{ file, unreadable }] = this.folder.tables;
      if (unreadable && isUpdate) throw new Error(unreadable);
      const isLesser = roster.records.some(({ handIn }) => handIn.status === 'stopped');
      if (isFile(file)) this.kept.push(keepBeside(file, { isLesser }));
      if (unreadable) rmSync(file);
      if (isUpdate) return;
      const absent = new Set(this.folder.classIn(roster));
      for (const student of students) {
        const { work = UNKNOWN_WORK, copy } = roster.recordOf(student)?.handIn ?? {};
        absent.delete(roster.add({ student, work, copy, status: 'stopped', note: NOT_REACHED }));
      }
      for (const record of absent) {
        const { student, work, copy } = record.handIn;
        record.add({ student, work, copy, status: 'absent', note: '' });
      }
    });
  }

  /** Returns the student's record, and what it was before. A score survives a file that cannot be written. */
  file(student: Student, card: Scorecard): { before?: StudentRecord; now: StudentRecord } {
    const { path, marker } = this.folder;
    return this.folder.update((roster) => {
      const known = roster.recordOf(student);
      const { revision } = roster;
      const hasRemarks = known !== undefined && known.remarks.length > 0;
      const old = hasRemarks && { work: known.work, files: linesIn(path, known.handIn.copy) };
      const now = roster.add(this.#handInOf(student, card, roster.stemFor(student), known));
      if (old && old.work !== now.work) {
        const files = linesIn(path, now.handIn.copy);
        followRemarks(now, [old, { work: now.work, files }], { marker, tool: 'mark' });
      }
      this.#noteTwins(roster.records);
      return { before: known?.asOf(revision), now };
    });
  }

  /** Returns what could not be written. If that is marks.csv, it throws, and names a file in its place. */
  finish(): string[] {
    const index = indexPage(this.folder.everyone());
    const [{ file, unwritten }] = this.folder.tables;
    const problem = problemWith(() => save(join(this.folder.path, 'index.html'), index));
    if (!unwritten) return [...(problem ? [problem] : []), ...this.folder.troubles];
    const spare = freeName(file, 'new');
    save(spare, unwritten.text);
    throw new Error(`${unwritten.cause}; the marks are in ${spare}`);
  }

  /** A late student may be the twin of an earlier one, whose note then changes too. */
  #noteTwins(records: readonly StudentRecord[]): void {
    for (const record of records) {
      const value = sayTwinsOf(record, records);
      if (value !== record.textOf(TWINS))
        record.type(
          { field: TWINS, value, work: record.work },
          { marker: this.folder.marker, tool: 'mark' },
        );
    }
  }

  #handInOf(student: Student, card: Scorecard, stem: string, known?: StudentRecord): HandIn {
    const { path } = this.folder;
    const { evidence } = card;
    const feedback = feedbackOf(student, card);
    const [file, page] = [`feedback/${stem}.txt`, `design/${stem}.html`];
    let copy: WorkCopy | undefined;
    const problems = [
      problemWith(() => this.#saveFeedback(join(path, file), feedback.text, known)),
      problemWith(() => evidence && save(join(path, page), evidence.page)),
      problemWith(() => (copy = saveCopy(path, stem, evidence?.files ?? new Map()))),
    ];
    const scored = card.status === 'marked' ? card : undefined;
    return {
      student: { name: student.name, id: student.id },
      work: fingerprintOf(evidence?.files),
      status: card.status,
      score: scored?.score,
      wrongRules: scored?.wrongRules,
      source: evidence && signatureOf(sourcesIn(evidence.files)),
      hasSlip: scored && scored.slips.length > 0,
      note: noteOf({
        ...card,
        remarks: [...card.remarks, ...problems.flatMap((one) => one ?? [])],
      }),
      program: scored?.program,
      parts: scored?.results.map(({ passed, part }) => ({ passed, total: part.examples.length })),
      feedback: { ...feedback, file: problems[0] ? undefined : file },
      copy,
      design: evidence?.design,
      designPage: evidence && !problems[1] ? page : undefined,
      findings: evidence?.summary,
      specs: evidence?.specs,
    };
  }

  /** The lecturer's edits stay, unless the machine now has something else to say. */
  #saveFeedback(file: string, text: string, known: StudentRecord | undefined): void {
    const last = known?.data.handIns.findLast(({ feedback }) => feedback)?.feedback;
    if (isFile(file) && last?.text === text) return;
    if (isFile(file) && readBytes(file).toString() !== text) this.kept.push(keepBeside(file));
    save(file, text);
  }
}

function fingerprintOf(files: Files = new Map()): string {
  // A lecturer may add hanabi.json, and that is no new work.
  const own = [...files].filter(([path]) => posix.basename(path) !== OWN_COMMANDS);
  return digestOf(...own.sort(([a], [b]) => (a < b ? -1 : 1)).flat());
}
