export { expectAccessible } from './accessible.ts';
export type { Device } from './chromium.ts';
export { doubleTap } from './double-tap.ts';
export { Friend } from './friend.ts';
export { expectFitting } from './fitting.ts';
export type { Site } from './site.ts';
export * from './steps.ts';
export { coveredOrCut, expectUncovered, SCREENS } from './uncovered.ts';
export { useSite } from './use-site.ts';
