import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS =
  'Array, Boolean, Int16Array, JSON, Map, Math, Number, Object, Set, String, Symbol, Uint8Array, WeakMap';

/** Node's environment, with quicker access to the built-ins that the rules and the bots use most. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    // In Jest's sandbox every read of a global calls into C++. A constant of the same name is found before that.
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
