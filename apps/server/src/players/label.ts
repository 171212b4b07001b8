import Bowser from 'bowser';
import type { Request } from 'express';

const LONGEST_AGENT = 300;
const KNOWN = new Set([...Object.values(Bowser.BROWSER_MAP), ...Object.values(Bowser.OS_MAP)]);

/** Names the browser and system that ask, as in `Firefox, Android`. Only well-known names pass: the header is anyone's text. */
export function labelOf(request: Request): string {
  const agent = request.get('User-Agent')?.slice(0, LONGEST_AGENT);
  if (!agent) return '';
  const parser = Bowser.getParser(agent, true);
  return [parser.getBrowserName(), parser.getOSName()].filter((name) => KNOWN.has(name)).join(', ');
}
