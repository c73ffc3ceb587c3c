module.exports = {
  preset: 'ts-jest',
  roots: ['<rootDir>/src', '<rootDir>/spec'],
};
