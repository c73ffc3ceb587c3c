// Finds source files that are the same, apart from white space and comments. It is no detector of likeness.
import ts from 'typescript';
import { problemWith } from '../../support/cause';
import { digestOf } from '../../support/digest';
import { listFolder, readSources } from '../../support/listing';
import { packaged } from '../../support/package';
import { isScript, isTest, type Source, writtenIn } from '../../support/sources';
import type { StudentRecord } from '../records/student-record';

const MAX_NAMES = 3;
const sourcesAt = (folder: string): Source[] => readSources(listFolder(packaged(folder)));

const GIVEN = sourcesAt('docs/kit/src').map(plain);
const PUBLISHED = new Map([
  [signatureOf(sourcesAt('src/solution')), 'our solution'],
  [signatureOf(sourcesAt('docs/examples/submissions/by-the-plan/src')), 'our sample by-the-plan'],
]);

/** The names of the files make no difference. Missing if the student has written nothing. */
export function signatureOf(all: readonly Source[]): string | undefined {
  const own = writtenIn(all).filter((one) => !isTest(one));
  const texts = own.map(plain).filter((text) => text !== '' && !GIVEN.includes(text));
  return texts.length > 0 ? digestOf(...texts.sort()) : undefined;
}

/** A file that is too deep for the compiler keeps its comments. */
function plain({ path, text }: Source): string {
  const parse = (): ts.SourceFile => ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  let code = text;
  if (isScript(path))
    problemWith(() => (code = ts.createPrinter({ removeComments: true }).printFile(parse())));
  return code.replace(/\s/g, '');
}

/** What the lecturer is told about a student's twins, or ''. */
export function sayTwinsOf(record: StudentRecord, all: readonly StudentRecord[]): string {
  const { source } = record.handIn;
  const twins = all.filter((other) => other !== record && other.handIn.source === source);
  const names = [PUBLISHED.get(source) ?? [], twins.map(({ student }) => student.name)].flat();
  if (source === undefined || names.length === 0) return '';
  return `its source is the same as that of ${names.slice(0, MAX_NAMES).join(', ')}${names.length > MAX_NAMES ? ' and others' : ''}`;
}
