import { readFileSync } from 'node:fs';

/** The flags that the Docker image gives to Node. */
export function flagsOfImage(): string[] {
  const dockerfile = readFileSync(new URL('../../Dockerfile', import.meta.url), 'utf8');
  return /^ENTRYPOINT (.*)$/m.exec(dockerfile)?.[1]?.match(/--[^"]+/g) ?? [];
}
