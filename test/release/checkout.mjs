import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** A built copy of the project: today's, or a release's. */
export class Checkout {
  constructor(folder) {
    this.folder = resolve(folder);
  }

  path(...parts) {
    return join(this.folder, ...parts);
  }

  /** Finds packages as the code of `apps/NAME` does. */
  requireOf(app) {
    return createRequire(this.path('apps', app, 'package.json'));
  }

  /** One of the workspace's entry points, such as `@foolsgold/rules`. */
  import(name) {
    return import(pathToFileURL(this.requireOf('cli').resolve(name)).href);
  }

  importFile(path) {
    return import(pathToFileURL(this.path(path)).href);
  }
}
