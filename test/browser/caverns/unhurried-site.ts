import { bundled } from '../../bundled.ts';
import { type Site, useSite } from '../support/index.ts';
import { rigged } from '../tunnels/rigged-site.ts';

/** A rigged site on which a window stays open until everyone has passed, however slow the machine. */
export function useUnhurriedSite(...positions: Parameters<typeof rigged>): Site {
  const settings = rigged(...positions);
  const endless = bundled('endless-windows');
  return useSite({ ...settings, NODE_OPTIONS: `${settings['NODE_OPTIONS']} --import=${endless.href}` });
}
