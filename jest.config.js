module.exports = {
  roots: ['<rootDir>/src', '<rootDir>/spec', '<rootDir>/docs'],
  testMatch: ['**/*.spec.ts'],
  // ts-jest only translates here. `npm test` first checks the specs' types with `tsc -p spec`.
  transform: { '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/spec/tsconfig.json' }] },
  // Here the exercises' specs test the answers. `npm run exercise` points them at the starters.
  moduleNameMapper: {
    '^hanabi-oop$': '<rootDir>/src/index.ts',
    '^attempt/(.*)$': '<rootDir>/docs/exercises/answers/$1',
  },
  maxWorkers: '100%',
  // Some specs start real processes, and a slow computer must not fail them.
  testTimeout: 120_000,
  collectCoverageFrom: ['src/{board,commands,players,replay}/*.ts', 'src/game-controller.ts'],
  coverageReporters: ['text'],
  coverageThreshold: { global: { branches: 100, functions: 100, lines: 100 } },
};
