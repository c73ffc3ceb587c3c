import { join, posix } from 'node:path';
import { DEFAULT_SCHEME, readScheme } from '../../assignment/scheme/read-scheme';
import { problemWith } from '../../support/cause';
import { digestOf } from '../../support/digest';
import { freeName, isFile, keepBeside, readText, save, saveAtomically } from '../../support/files';
import { type Files, sourcesIn } from '../../support/listing';
import { OWN_COMMANDS } from '../launch/entry-points';
import { type HandIn, UNKNOWN_WORK, type WorkCopy } from '../records/hand-in';
import type { MarksFolder } from '../records/marks-folder';
import { MARKS, MARKS_REPORT } from '../records/reports';
import type { Roster } from '../records/roster';
import type { StudentRecord } from '../records/student-record';
import { saveCopy, versionOf } from '../records/work-copy';
import { keyOf, type Student } from '../submissions/student';
import { feedbackOf, noteOf } from './feedback';
import { followRemarks } from './follow-remarks';
import { indexPage } from './index-page';
import { sayTwinsOf, signatureOf } from './same-source';
import type { Scorecard } from './scorecard';

const NOT_REACHED = 'the marking was stopped before it was done';

/** What the lecturer has asked for. With neither flag, the students must be the whole class. */
export interface Order {
  readonly update?: boolean;
  readonly replace?: boolean;
  readonly scheme?: string;
  readonly seed?: number;
}

/** Puts what one run of `mark` finds into a folder. A file that it replaces, it keeps beside. */
export class Filing {
  /** The copies of what has been replaced. */
  readonly kept: string[] = [];
  /** The class as this run knows it, so that filing a student reads only their own record. */
  readonly #records = new Map<string, StudentRecord>();
  /** By each student's key: the ID of the record, and the last hand-in before this run. */
  readonly #students = new Map<string, { id: string; before?: HandIn }>();
  /** The signatures of the sources that this run has added or replaced. */
  readonly #sources = new Set<string | undefined>();

  constructor(readonly folder: MarksFolder) {}

  /** Gives each student a record. It returns the seed, or throws if the order does not fit the folder. */
  begin(students: readonly Student[], order: Order): number {
    const { path, schemeFile, isInUse } = this.folder;
    if (order.update && !isInUse)
      throw new Error(`${path} is no folder of marks, so --update has nothing to add to`);
    if (!isFile(schemeFile) && (order.scheme ?? !isInUse))
      save(schemeFile, readText(order.scheme ?? DEFAULT_SCHEME));
    return this.folder.update((roster) => {
      if (!order.update) this.#takeOutOthers(students, roster, order);
      if (order.scheme) this.#adopt(order.scheme, order);
      const isLesser = roster.records.some(({ handIn }) => handIn.status === 'stopped');
      if (isFile(join(path, MARKS))) this.kept.push(keepBeside(join(path, MARKS), { isLesser }));
      for (const student of students) {
        const known = roster.recordOf(student);
        const before = known?.handIn;
        const stopped = withoutResults(student, before, 'stopped');
        if (!order.update) known?.data.handIns.push(stopped);
        this.#students.set(keyOf(student), { id: (known ?? roster.begin(stopped)).id, before });
      }
      for (const record of roster.records) this.#records.set(record.id, record);
      return (roster.data.seed = order.seed ?? roster.data.seed);
    });
  }

  /** Returns the student's record, and their hand-in before this run. */
  file(student: Student, card: Scorecard): { before?: HandIn; now: StudentRecord } {
    const { path, marker } = this.folder;
    const { id = '', before } = this.#students.get(keyOf(student)) ?? {};
    const handIn = handInOf(student, card);
    return this.folder.locked((files) => {
      const now = files.read(files.fileOf(id));
      const { handIns } = now.data;
      const old = versionOf(now, path);
      // The record names its new files only once they are whole, since the run may be killed.
      handIns.push(handIn);
      files.save(now);
      handIns[handIns.length - 1] = this.#withFiles(now, card);
      if (old.work !== now.work) followRemarks(now, [old, versionOf(now, path)], marker);
      this.#records.set(id, now);
      if (before?.work !== handIn.work) this.#sources.add(before?.source);
      this.#sources.add(handIn.source);
      now.data.twins = sayTwinsOf(now, [...this.#records.values()]);
      files.save(now);
      return { before, now };
    });
  }

  /** Writes the tables. If marks.csv cannot be written, it throws, and names a file in its place. */
  finish(): { warnings: string[]; troubles: string[] } {
    const { path, troubles } = this.folder;
    const warnings: string[] = [];
    const roster = this.folder.update((roster) => {
      // A late student may be the twin of an earlier one, whose note then changes too.
      const twins = roster.records.filter(({ handIn }) => this.#sources.has(handIn.source));
      for (const record of twins) record.data.twins = sayTwinsOf(record, twins);
      warnings.push(...this.folder.takeWarnings(roster));
      return roster;
    });
    const problem = problemWith(() => save(join(path, 'index.html'), indexPage(roster.present)));
    if (!troubles.has(MARKS))
      return { warnings, troubles: [problem ?? [], ...troubles.values()].flat() };
    const spare = freeName(join(path, MARKS), 'new');
    save(spare, MARKS_REPORT.textOf(roster));
    throw new Error([...warnings, `${troubles.get(MARKS)}; the marks are in ${spare}`].join('\n'));
  }

  #takeOutOthers(students: readonly Student[], roster: Roster, { replace }: Order): void {
    const given = new Set(students.map((one) => roster.recordOf(one)?.id ?? digestOf(keyOf(one))));
    const others = roster.present.filter(({ id }) => !given.has(id));
    const lost = roster.missing.filter(([id]) => !given.has(id));
    const names = [...others.map(({ student }) => student.name), ...lost.map(([, name]) => name)];
    if (names.length > 0 && !replace)
      throw new Error(
        `${this.folder.path} also holds ${names.join(', ')}. To keep them, add --update. To take them out of the class, add --replace`,
      );
    for (const { data, handIn } of others)
      data.handIns.push(withoutResults(handIn.student, handIn, 'absent'));
    for (const [id] of lost) Reflect.deleteProperty(roster.data.names, id);
  }

  #adopt(file: string, { update }: Order): void {
    const { schemeFile, scheme } = this.folder;
    const differences = scheme.differencesFrom(readScheme(file));
    if (differences.length === 0) return;
    if (update)
      throw new Error(
        `${schemeFile} differs from ${file}: ${differences.join('; ')}. Leave out --scheme to keep the folder's, or copy yours over it`,
      );
    this.kept.push(keepBeside(schemeFile));
    save(schemeFile, readText(file));
  }

  /** Writes the files of a record's last hand-in. A score survives a file that cannot be written. */
  #withFiles({ handIn, data }: StudentRecord, card: Scorecard): HandIn {
    const [{ path }, { evidence }] = [this.folder, card];
    const [file, page] = [`feedback/${data.stem}.txt`, `design/${data.stem}.html`];
    const feedback = { ...feedbackOf(handIn.student, card), file };
    const last = data.handIns.findLast((one) => one.feedback?.file)?.feedback?.text;
    let copy: WorkCopy | undefined;
    const problems = [
      problemWith(() => this.#saveFeedback(join(path, file), feedback.text, last)),
      problemWith(() => evidence && save(join(path, page), evidence.page)),
      problemWith(() => (copy = saveCopy(path, data.stem, evidence?.files ?? new Map()))),
    ];
    return {
      ...handIn,
      note: noteOf(card, problems),
      feedback: problems[0] ? handIn.feedback : feedback,
      designPage: evidence && !problems[1] ? page : undefined,
      copy,
    };
  }

  /** The lecturer's edits stay, unless the machine now has something else to say. */
  #saveFeedback(file: string, text: string, last: string | undefined): void {
    if (isFile(file) && last === text) return;
    if (isFile(file) && readText(file) !== text) this.kept.push(keepBeside(file));
    saveAtomically(file, text);
  }
}

function withoutResults(
  { name, id }: Student,
  last: HandIn | undefined,
  status: HandIn['status'],
): HandIn {
  const { work = UNKNOWN_WORK, copy } = last ?? {};
  const note = status === 'stopped' ? NOT_REACHED : '';
  return { student: { name, id }, time: new Date().toISOString(), work, copy, status, note };
}

function handInOf(student: Student, card: Scorecard): HandIn {
  const { evidence } = card;
  const scored = card.status === 'marked' ? card : undefined;
  return {
    student: { name: student.name, id: student.id },
    time: new Date().toISOString(),
    work: fingerprintOf(evidence?.files),
    status: card.status,
    score: scored?.score,
    wrongRules: scored?.wrongRules,
    source: evidence && signatureOf(sourcesIn(evidence.files)),
    hasSlip: scored && scored.slips.length > 0,
    note: noteOf(card),
    program: scored?.program,
    parts: scored?.results.map(({ passed, part }) => ({ passed, total: part.examples.length })),
    feedback: feedbackOf(student, card),
    design: evidence?.design,
    findings: evidence?.summary,
    specs: evidence?.specs,
  };
}

function fingerprintOf(files: Files = new Map()): string {
  // A lecturer may add hanabi.json, and that is no new work.
  const own = [...files].filter(([path]) => posix.basename(path) !== OWN_COMMANDS);
  return digestOf(...own.sort(([a], [b]) => (a < b ? -1 : 1)).flat());
}
