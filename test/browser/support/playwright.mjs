// Stands in for `playwright-core` in the browser suite. See ../environment.mjs.
export const { chromium } = globalThis.playwright;
