import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, stop } from './programs.ts';

/** The tests look at the screen itself, because WebKit's driver now and then never answers for a screenshot. */
export interface Display {
  /** For `DISPLAY`. */
  readonly name: string;
  /** What the screen shows, as an X window dump. */
  dump(): Buffer;
  close(): Promise<void>;
}

/** A screen in a file in this folder, on a display number that is free. Without one, neither browser has WebGL. */
export async function startDisplay(folder: string): Promise<Display> {
  const flags = ['-displayfd', '1', '-screen', '0', '1280x860x24', '-nolisten', 'tcp', '-noreset', '-fbdir', folder];
  const xvfb = spawn(findProgram('xvfb', 'Xvfb'), flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const number = await new Promise<string>((resolve, reject) => {
    xvfb.stdout.once('data', (line) => resolve(String(line).trim()));
    xvfb.once('exit', (code) => reject(new Error(`Xvfb ended with code ${code}.`)));
  });
  return { name: `:${number}`, dump: () => readFileSync(join(folder, 'Xvfb_screen0')), close: () => stop(xvfb) };
}

/** How many colours a dump has, at four bits a channel. Its pixels follow a header and a table of 12 bytes a row. */
export function coloursIn(dump: Buffer): number {
  const colours = new Set<number>();
  for (let at = dump.readUInt32BE(0) + dump.readUInt32BE(76) * 12; at + 4 <= dump.length; at += 4) {
    colours.add(dump.readUInt32LE(at) & 0xf0f0f0);
  }
  return colours.size;
}
