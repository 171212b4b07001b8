export { expectAccessible } from './accessible.ts';
export type { Device } from './chromium.ts';
export type { Site } from './site.ts';
export * from './steps.ts';
export { useSite } from './use-site.ts';
