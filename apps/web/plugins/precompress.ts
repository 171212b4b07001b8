import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const TEXT = /\.(js|css|html|svg|webmanifest)$/;

async function writeTwins(file: string): Promise<void> {
  const plain = await readFile(file);
  const [gz, br] = await Promise.all([
    // Less memory means shorter blocks, each with codes of its own, which suits a bundle's mix of code, words and art.
    promisify(gzip)(plain, { level: constants.Z_BEST_COMPRESSION, memLevel: 6 }),
    promisify(brotliCompress)(plain),
  ]);
  await Promise.all([writeFile(`${file}.gz`, gz), writeFile(`${file}.br`, br)]);
}

/** Writes a `.gz` and a `.br` twin of each text file, so that the server never compresses while people play. */
export function precompress(): Plugin {
  return {
    name: 'foolsgold:precompress',
    apply: 'build',
    async writeBundle({ dir = '' }) {
      const files = await readdir(dir, { recursive: true });
      await Promise.all(files.filter((file) => TEXT.test(file)).map((file) => writeTwins(join(dir, file))));
    },
  };
}
