// Zod probes for `eval` as it loads, which the content security policy reports as an error. It reads this first.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
