packages:
  - packages/*
  - apps/*
  - bench

# Makes `npx pnpm start` and `npx pnpm test` the only set-up there is.
verifyDepsBeforeRun: install

# Each of these ships its binary in a platform package, so its install script has nothing to do.
allowBuilds:
  '@parcel/watcher': false
  '@swc/core': false
  esbuild: false
  msgpackr-extract: false
  unrs-resolver: false

# PixiJS ships instructions for coding assistants. Declining them keeps a question out of the first start.
permissions:
  pixi.js:
    skills: false
