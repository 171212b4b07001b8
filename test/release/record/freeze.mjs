// Writes a release's folder in frozen/ from a built checkout of it: pnpm freeze CHECKOUT
// It adds only the parts that the folder lacks, and so never remakes a sample.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { Checkout } from '../checkout.mjs';
import { CHECKSUMS, checksumLines } from '../checksums.ts';
import { frozen, ROOT } from '../releases.ts';
import { apiReport } from './api.mjs';
import { recordStorage } from './storage.mjs';
import { recordWire } from './wire.mjs';

if (process.argv.length !== 3) {
  console.error('Usage: pnpm freeze CHECKOUT, where CHECKOUT is a built copy of the release.');
  process.exit(2);
}
const checkout = new Checkout(process.argv[2]);
const { version } = JSON.parse(readFileSync(checkout.path('package.json'), 'utf8'));
const output = (program, ...words) => execFileSync(program, words, { cwd: checkout.folder, encoding: 'utf8' });

const PARTS = {
  'commit.txt': (out) => writeFileSync(out, output('git', 'rev-parse', 'HEAD')),
  'api.d.ts': (out) => writeFileSync(out, apiReport(checkout.folder, version)),
  'inventory.json'(out) {
    const inventory = output(process.execPath, join(ROOT, 'test/release/inventory/take.mjs'), checkout.folder);
    writeFileSync(out, `${JSON.stringify(JSON.parse(inventory), null, 2)}\n`);
  },
  wire: (out) => recordWire(checkout, out, `${out}-data`),
  stored: (out) => recordStorage(checkout, out),
};

mkdirSync(frozen(version), { recursive: true });
const scratch = mkdtempSync(join(tmpdir(), 'foolsgold-freeze-'));
try {
  for (const [name, write] of Object.entries(PARTS)) {
    const target = frozen(version, name);
    if (existsSync(target)) continue;
    await write(join(scratch, name));
    cpSync(join(scratch, name), target, { recursive: true });
    appendFileSync(CHECKSUMS, checksumLines(ROOT, relative(ROOT, target)).join('\n') + '\n');
    console.log(`Wrote ${relative(ROOT, target)}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
