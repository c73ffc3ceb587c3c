const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const ts = require('typescript-eslint');

// A part of src/ may import only from the parts after it.
const LAYERS = [
  'cli',
  'tools/course',
  'index',
  'tools/exercises',
  'tools/marking/desk',
  'tools/marking/return',
  'tools/marking/mark',
  'tools/marking/records',
  'tools/marking/specs',
  'tools/marking/submissions',
  'tools/marking/launch',
  'tools/assignment/kit',
  'tools/assignment/scheme',
  'tools/assignment/changes',
  'tools/assignment/games',
  'tools/assignment/check',
  'tools/show',
  'tools/players',
  'tools/replay',
  'tools/classes/design',
  'tools/classes/recorder',
  'tools/classes/compiler',
  'tools/support',
];
// These go into the kit, so they may import nothing that knows the rules.
const IN_THE_KIT = /check|classes|support/;
const KNOWS_THE_RULES = ['solution', 'replay', 'players', 'show'];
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
      globals: {
        __dirname: false,
        console: false,
        performance: false,
        process: false,
        Buffer: false,
        URL: false,
        fetch: false,
        setTimeout: false,
      },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    // A lesson's example may be a class that only prints, or one that is never used.
    files: ['docs/lessons/examples/*'],
    rules: {
      '@typescript-eslint/no-extraneous-class': 'off',
      '@typescript-eslint/no-unused-vars': 'off',
    },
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
      '@typescript-eslint/no-require-imports': ['error', { allow: ['^hanabi-oop$'] }],
      '@typescript-eslint/prefer-readonly': 'error',
      '@typescript-eslint/unbound-method': ['error', { ignoreStatic: true }],
      // In a constructor, `x?: T` would make the field optional too, and `= undefined` does not.
      '@typescript-eslint/no-useless-default-assignment': 'off',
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
    const above = LAYERS.slice(0, index).map(folderOf);
    if (above.length === 0) return [];
    if (IN_THE_KIT.test(layer)) above.push(...KNOWS_THE_RULES);
    const regex = `^(\\.\\./)+(tools/|marking/|assignment/|classes/)*(${above.join('|')})(/|$)`;
    return forbidImports([`src/${layer}/**`], regex, 'Imports run one way.');
  }),
  forbidImports(
    ['src/solution/*.ts', 'src/heap-game/*.ts'],
    '^\\.\\./',
    'This folder stands alone.',
  ),
);
