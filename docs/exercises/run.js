// Runs one exercise's spec against the student's starter: npm run exercise NUMBER
const { readdirSync } = require('node:fs');
const path = require('node:path');
const { runCLI } = require('jest');
const base = require('../../jest.config');

const ROOT = path.join(__dirname, '../..');
const config = {
  ...base,
  rootDir: ROOT,
  transform: { '\\.ts$': ['ts-jest', { tsconfig: path.join(__dirname, 'tsconfig.json') }] },
  moduleNameMapper: {
    ...base.moduleNameMapper,
    '^attempt/(.*)$': '<rootDir>/docs/exercises/starters/$1',
  },
};

async function main(number) {
  const tasks = readdirSync(__dirname).filter((file) => /^\d+-.*\.md$/.test(file));
  const name = tasks.find((file) => file.startsWith(`${number}-`))?.replace('.md', '');
  if (!name) {
    console.error(`Usage: npm run exercise NUMBER, with a number from 1 to ${tasks.length}`);
    return 2;
  }
  const spec = path.join(__dirname, 'specs', `${name}.spec.ts`);
  const options = { runTestsByPath: true, verbose: true, noStackTrace: true };
  const { results } = await runCLI({ _: [spec], config: JSON.stringify(config), ...options }, [
    ROOT,
  ]);
  console.log(
    results.success
      ? `\nSolved. Compare yours with docs/exercises/answers/${name}.ts`
      : `\nNot solved yet. Read docs/exercises/${name}.md and edit docs/exercises/starters/${name}.ts`,
  );
  return results.success ? 0 : 1;
}

main(process.argv[2]).then((status) => (process.exitCode = status));
