const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const ts = require('typescript-eslint');

// A part of src/ may import only from the parts after it.
const LAYERS = [
  'cli',
  'tools/exercises',
  'tools/mark',
  'tools/kit',
  'tools/checker',
  'tools/show',
  'tools/calls',
  'tools/own-code',
  'tools/live',
  'tools/api',
  'tools/replay',
  'tools/decks',
  'tools/hints',
  'tools/input',
  'solution/players',
  'solution/commands',
  'solution/board',
  'tools/judge',
  'tools/text',
];
const folderOf = (layer) => layer.split('/').at(-1);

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
  {
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_$' },
      ],
    },
  },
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
      '@typescript-eslint/no-unnecessary-condition': [
        'error',
        { allowConstantLoopConditions: 'only-allowed-literals' },
      ],
      '@typescript-eslint/prefer-readonly': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: '[accessibility="private"][kind!="constructor"]',
          message: 'Write a private member with #.',
        },
      ],
      // Cards, commands and outcomes have a toString(); no-base-to-string catches what has none.
      '@typescript-eslint/restrict-template-expressions': 'off',
    },
  },
  LAYERS.map((layer, index) => {
    const above = ['index', 'heap-game', ...LAYERS.slice(0, index).map(folderOf)];
    if (layer.startsWith('solution')) above.push('tools', 'game-controller');
    const regex = `^(\\.\\./)+(solution/)?(${above.join('|')})(/|$)`;
    return forbidImports([`src/${layer}/**`], regex, 'Imports run one way.');
  }),
  forbidImports(
    ['src/solution/*.ts', 'src/heap-game/*.ts'],
    '^\\.\\./',
    'This folder stands alone.',
  ),
);
