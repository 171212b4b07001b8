import playwright from 'playwright-core';
import Environment from '../environment.mjs';

/** Loads Playwright once for each worker. Jest's sandbox would load and warm it up again for each file, which takes seconds. */
export default class extends Environment {
  async setup() {
    await super.setup();
    this.global.playwright = playwright;
  }
}
