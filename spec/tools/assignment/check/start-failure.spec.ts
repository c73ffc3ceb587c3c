import { isPythonStub, windowsAdvice } from '../../../../src/tools/assignment/check/start-failure';
import { scratchFiles } from '../../../support/files';

const file = scratchFiles();

describe('on Windows, a command that cannot start', () => {
  it.each([
    ['npm', 'it is a batch file, so type cmd /c npm in its place'],
    ['run.bat', 'it is a batch file, so type cmd /c run.bat in its place'],
    ['python3', 'on Windows, type py in place of python3'],
    ['missing', undefined],
  ])('such as %s gets the advice: %s', (command, advice) => {
    file('bin/npm.cmd', '');
    expect(windowsAdvice(command, `nowhere;${file('bin')}`)).toBe(advice);
  });
});

it("the Store's stub is known by its name and its status", () => {
  expect(isPythonStub('python3', 9009)).toBe(true);
  expect(isPythonStub('python3', 1)).toBe(false);
  expect(isPythonStub('java', 9009)).toBe(false);
});
