import { readPackaged } from '../text/package';

const FOLDER = 'docs/exercises';
const ROW = /^\| \[(\d+)\. (.+?)\]\((.+?)\.md\).*\| (\d+) +\|$/gm;

export interface Exercise {
  readonly number: string;
  readonly title: string;
  readonly lesson: string;
  readonly task: string;
  readonly starter: string;
  readonly spec: string;
  readonly answer: string;
}

/** The exercises, in the order of the table that a student reads. */
export function readCourse(): Exercise[] {
  const rows = [...readPackaged(`${FOLDER}/README.md`).matchAll(ROW)];
  return rows.map(([, number = '', title = '', name, lesson = '']) => ({
    number,
    title,
    lesson,
    task: `${FOLDER}/${name}.md`,
    starter: `${FOLDER}/starters/${name}.ts`,
    spec: `${FOLDER}/specs/${name}.js`,
    answer: `${FOLDER}/answers/${name}.ts`,
  }));
}
