const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const ts = require('typescript-eslint');

// A part of src/ may import only from the parts after it.
const LAYERS = [
  'cli',
  'checker',
  'live',
  'replay',
  'game-controller',
  'players',
  'commands',
  'board',
];

function forbidImports(files, regex, message) {
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

module.exports = defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  ts.configs.strict,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { __dirname: false, console: false, performance: false, process: false },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/prefer-readonly': 'error',
      // Cards, commands and outcomes have a toString(); no-base-to-string catches what has none.
      '@typescript-eslint/restrict-template-expressions': 'off',
    },
  },
  LAYERS.map((layer, index) =>
    forbidImports(
      [`src/${layer}/**`, `src/${layer}.ts`],
      `^\\.\\.?/(${['index', 'heap-game', ...LAYERS.slice(0, index)].join('|')})(/|$)`,
      'Imports run one way.',
    ),
  ),
  forbidImports(['src/heap-game/**'], '^\\.\\./', 'The heap game stands alone.'),
  {
    files: ['src/**'],
    ignores: ['src/cli/**', 'src/checker/**', 'src/heap-game/main.ts'],
    rules: { 'no-restricted-globals': ['error', 'process', 'console'] },
  },
);
