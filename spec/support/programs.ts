import { check } from '../../src/tools/assignment/check/check';
import { namedCases } from '../../src/tools/assignment/check/cases';
import { reportOn } from '../../src/tools/assignment/check/report';
import { packaged } from '../../src/tools/support/package';

export const solve = jest.requireActual('./student.js').solve;
export const STUDENT = packaged('spec/support/student.js');
export const NAMED = namedCases(packaged('docs/cases'));

/** Stand-ins for a student's program, which need no process. */
export const student = (bug?) => async (input) => ({ stdout: solve(input, bug), stderr: '' });
export const printing = (stdout, more?) => async () => ({ stdout, stderr: '', ...more });
export const rewriting = (rewrite, more?, bug?) => async (input) => ({
  stdout: rewrite(solve(input, bug)),
  stderr: '',
  ...more,
});

export const CRASH = { trouble: { verdict: 'crash', detail: 'it ended with status 1' } };
export const HANG = { trouble: { verdict: 'timeout', detail: 'it still ran after 5 s' } };

export const reportFor = async (program, cases = NAMED) => reportOn(await check(program, cases));
