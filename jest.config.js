module.exports = {
  roots: ['<rootDir>/src', '<rootDir>/spec'],
  testMatch: ['**/*.spec.ts'],
  transform: { '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/spec/tsconfig.json' }] },
  maxWorkers: 2,
  // Some specs start real processes, and a slow computer must not fail them.
  testTimeout: 120_000,
  collectCoverageFrom: ['src/{board,commands,players,replay}/*.ts', 'src/game-controller.ts'],
  coverageReporters: ['text'],
  coverageThreshold: { global: { branches: 100, functions: 100, lines: 100 } },
};
