import { availableParallelism } from 'node:os';

/** What every suite shares: TypeScript as ES modules, and workspace packages read from their source. */
const base = {
  testEnvironment: '<rootDir>/test/environment.mjs',
  testEnvironmentOptions: { customExportConditions: ['source', 'node'] },
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/.cache/', '<rootDir>/artifacts/'],
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          experimental: { keepImportAttributes: true },
          transform: { react: { runtime: 'automatic', importSource: 'preact' } },
        },
      },
    ],
  },
};

/** For the suites that start servers as processes. */
const withServers = { ...base, globalSetup: '<rootDir>/test/bundle.mjs' };

/** Tests beside the code that spend their time on real sockets and processes. They would make `pnpm test` slow. */
const SERVED = [
  '**/apps/server/src/realtime/*.test.ts',
  '**/apps/cli/src/test/{operate,mod,scenario,simulate,own-bots,replay}.test.ts',
  '**/apps/server/src/mods/test/versions.test.ts',
];

export default {
  // Generous, because no test measures time: this only ends one that hangs.
  testTimeout: 120_000,
  // Jest would leave one of two cores idle.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  projects: [
    {
      ...base,
      displayName: 'unit',
      testMatch: ['<rootDir>/{packages,apps,bench/src}/**/*.test.ts', ...SERVED.map((files) => `!${files}`)],
    },
    { ...base, displayName: 'release', testMatch: ['<rootDir>/test/release/**/*.test.ts'] },
    { ...withServers, displayName: 'server', testMatch: ['<rootDir>/test/people/**/*.test.ts', ...SERVED] },
    {
      ...withServers,
      displayName: 'browser',
      testMatch: ['<rootDir>/test/browser/**/*.test.ts'],
      testEnvironment: '<rootDir>/test/browser/environment.mjs',
      moduleNameMapper: { '^playwright-core$': '<rootDir>/test/browser/support/playwright.mjs' },
    },
    { ...withServers, displayName: 'engines', testMatch: ['<rootDir>/test/engines/**/*.test.ts'] },
    { ...withServers, displayName: 'simulation', testMatch: ['<rootDir>/test/simulation/**/*.test.ts'] },
    { ...withServers, displayName: 'soak', testMatch: ['<rootDir>/test/soak/**/*.test.ts'] },
    { ...withServers, displayName: 'cluster', testMatch: ['<rootDir>/test/cluster/**/*.test.ts'] },
  ],
};
