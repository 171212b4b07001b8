// One post as each chat takes it. Whatever people or mods have named stays text in both.

/** A sentence, in which the parts that are not our own words are set apart, and a link to go with it. */
export interface Post {
  readonly sentence: readonly (string | Name)[];
  readonly link: string;
}

export interface Name {
  readonly name: string;
}

const DISCORD_LENGTH = 2000;
const SUPPRESS_EMBEDS = 1 << 2;

/** Discord shows any sign that follows a backslash as it is, so no markup, mention, emoji or link can begin. */
function escapedForDiscord(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

export function forDiscord({ sentence, link }: Post): object {
  const parts = sentence.map((part) => (typeof part === 'string' ? part : escapedForDiscord(part.name)));
  const content = (): string => `${parts.join('')}\n${link}`;
  while (content().length > DISCORD_LENGTH && parts.length > 1) parts.splice(-2, 2, '…');
  return { content: content(), allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
}

/** Slack parses nothing in rich text. It does parse `text`, which notifications show, so that has only the link. */
export function forSlack({ sentence, link }: Post): object {
  const text = sentence.map((part) => (typeof part === 'string' ? part : part.name)).join('');
  const elements = [
    { type: 'text', text: `${text}\n` },
    { type: 'link', url: link },
  ];
  return {
    text: link.replaceAll('&', '&amp;'),
    blocks: [{ type: 'rich_text', elements: [{ type: 'rich_text_section', elements }] }],
    unfurl_links: false,
  };
}
