import { cpSync } from 'node:fs';
import { hanabi } from '../support/cli';
import { read, scratchFiles } from '../support/files';

const ANSWER = 'docs/examples/submissions/by-the-plan';
const file = scratchFiles();

it('the sample scores 100, has no finding, and its specs catch every bug', async () => {
  cpSync(ANSWER, file('class/short'), { recursive: true });
  await hanabi(['mark', file('class'), '--out', file('marks')]);
  expect(read(file('marks/marks.csv'))).toMatch(
    /^short,,marked,100,its source is the same as that of our sample by-the-plan,.*nothing found",15,15,12,12\b/m,
  );
});

it("its main.ts is the kit's", () => {
  expect(read(`${ANSWER}/src/main.ts`)).toBe(read('docs/kit/src/main.ts'));
});
