import { readPackaged } from '../support/package';

const FOLDER = 'docs/exercises';
const ROW = /^\| \[(\d+)\. (.+?)\]\((.+?)\.md\).*\| (\d+) +\|$/gm;

export interface Exercise {
  readonly number: string;
  readonly title: string;
  readonly lesson: string;
  readonly task: string;
  readonly starter: string;
  /** The starter as it was handed out. */
  readonly original: string;
  readonly answer: string;
}

/** The exercises, in the order of the table that a student reads. */
export function readCourse(table = readPackaged(`${FOLDER}/README.md`)): Exercise[] {
  const rows = [...table.matchAll(ROW)];
  return rows.map(([, number = '', title = '', name, lesson = '']) => ({
    number,
    title,
    lesson,
    task: `${FOLDER}/${name}.md`,
    starter: `${FOLDER}/starters/${name}.ts`,
    original: `${FOLDER}/originals/${name}.ts`,
    answer: `${FOLDER}/answers/${name}.ts`,
  }));
}

/** An optional exercise waits until the others are done. */
export function nextAmong(unsolved: readonly Exercise[]): Exercise | undefined {
  return unsolved.find(({ title }) => !title.includes('optional')) ?? unsolved[0];
}
