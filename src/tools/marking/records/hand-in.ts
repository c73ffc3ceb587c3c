import type { Design } from '../../classes/design/design';
import type { SpecReport } from '../specs/runner/plan';
import type { Student } from '../submissions/student';

export const PART_NAMES = ['level 1', 'level 2', 'level 1 unseen', 'level 2 unseen'] as const;
/** The fingerprint of a work whose files were never seen. */
export const UNKNOWN_WORK = 'unknown';

/** What one run of `mark` has found out about one student. Its paths are below the folder of marks. */
export interface HandIn {
  readonly student: Student;
  /** The fingerprint of the student's files. */
  readonly work: string;
  readonly time: string;
  /** `stopped` means that the run has not reached the student, and `absent` that the class lacked them. */
  readonly status: 'marked' | 'not marked' | 'stopped' | 'absent';
  readonly score?: number;
  readonly hasSlip?: boolean;
  readonly wrongRules?: readonly string[];
  /** The same for two students whose own source files differ only in white space and comments. */
  readonly source?: string;
  /** It was read from the tables of an earlier release, so its time is only that of the reading. */
  readonly isMigrated?: boolean;
  readonly note: string;
  readonly program?: string;
  /** In the order of `PART_NAMES`. */
  readonly parts?: readonly { readonly passed: number; readonly total: number }[];
  readonly feedback?: Feedback;
  readonly copy?: WorkCopy;
  readonly design?: Design;
  readonly designPage?: string;
  readonly findings?: string;
  readonly specs?: SpecReport;
}

export interface Feedback {
  /** Missing if it could not be written. */
  readonly file?: string;
  readonly text: string;
  /** The words in the text that state the score. A letter drops them if the lecturer has set another. */
  readonly aboutScore: readonly string[];
}

/** Our copy of a student's files. */
export interface WorkCopy {
  readonly folder: string;
  readonly paths: readonly string[];
}

export function statusOf({ status }: HandIn): string {
  return status === 'marked' ? status : 'not marked';
}
