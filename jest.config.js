module.exports = {
  roots: ['<rootDir>/src', '<rootDir>/spec'],
  testMatch: ['**/*.spec.ts'],
  // ts-jest only translates here. `npm test` first checks the specs' types with `tsc -b spec`.
  transform: { '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/spec/tsconfig.json' }] },
  moduleNameMapper: {
    '^hanabi-oop$': '<rootDir>/src/index.ts',
    // Jest cannot load an ES module.
    '^marked$': '<rootDir>/node_modules/marked/lib/marked.umd.js',
  },
  setupFiles: ['<rootDir>/spec/support/environment.ts'],
  // Jest's sandbox makes each use of a global slow. These are the ones that games use most.
  sandboxInjectedGlobals: ['Array', 'Map', 'Math', 'Object', 'Set', 'String'],
  maxWorkers: '100%',
  maxConcurrency: 2,
  // Some specs start real processes, and a slow computer must not fail them.
  testTimeout: 120_000,
  collectCoverageFrom: ['src/solution/**/*.ts', '!src/solution/main.ts'],
  coverageReporters: ['text'],
  coverageThreshold: { global: { branches: 100, functions: 100, lines: 100 } },
};
