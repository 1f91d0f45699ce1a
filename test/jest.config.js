process.env.PACT_DO_NOT_TRACK = 'true';
process.env.SCARF_ANALYTICS = 'false';

module.exports = {
  rootDir: '..',
  roots: ['<rootDir>/packages', '<rootDir>/broker', '<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/', '/fixtures/'],
  modulePaths: ['<rootDir>/test/node_modules'],
  transform: {
    '\\.ts$': [
      require.resolve('@swc/jest'),
      { jsc: { target: 'es2022', parser: { syntax: 'typescript', decorators: true } }, module: { type: 'commonjs' } },
    ],
  },
  maxWorkers: '100%',
  testTimeout: 120_000,
};
