import { renderUnicodeCompact } from 'uqr';

export interface Addresses {
  readonly url: string;
  readonly network: readonly string[];
  readonly publicUrl?: string;
}

/** White on black whatever the terminal's theme, since the blocks stand for a code's light squares. */
function qrLines(link: string): string[] {
  const lines = renderUnicodeCompact(link, { border: 2 }).split('\n');
  return lines.map((line) => `  \u001b[97;40m${line}\u001b[0m`);
}

/** What a person who starts the server in a terminal is told. */
export function greeting({ url, network, publicUrl }: Addresses): string {
  const forPhones = publicUrl ?? network[0];
  return [
    "Fool's Gold is running.",
    `  On this machine:  ${url}`,
    ...network.map((nearby) => `  On your network:  ${nearby}`),
    ...(publicUrl ? [`  From anywhere:    ${publicUrl}`] : []),
    ...(forPhones ? ['', ...qrLines(forPhones), ''] : []),
    'Ctrl+C stops it. Tables are kept.',
  ].join('\n');
}
