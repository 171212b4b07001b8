import { gzipSync } from 'node:zlib';
import type { ModListing, ModScript } from '@foolsgold/protocol';
import { gameIdOf, hasOnlyBots, isGameMod } from '@foolsgold/rules/mod-host';
import { Router } from 'express';
import { refuse } from '../settings/failures.ts';
import type { CompiledMod } from './copies.ts';
import type { ServerMods } from './open.ts';
import { digest } from './read.ts';
import type { Bundle } from './script.ts';

/** The list of mods, and their code for the page. It serves what was loaded, and no file of `MODS_DIR`. */
export function modRoutes({ loaded, kept, clashes }: ServerMods): Router {
  const files = new Map<string, { plain: string; gzip: Buffer }>();

  function publish(id: string, { code, imports }: Bundle): ModScript {
    const name = `${id}-${digest(code)}.js`;
    const plain = `export default ${code}`;
    files.set(name, { plain, gzip: gzipSync(plain) });
    return { path: `api/mods/${name}`, imports };
  }

  const played = [...loaded.values()].filter(({ mod }) => !hasOnlyBots(mod));
  const listingOf = ({ stamp, mod, rules, scene }: CompiledMod): ModListing => ({
    ...stamp,
    game: gameIdOf(mod),
    title: mod.title,
    about: mod.about,
    ...(isGameMod(mod) && { credit: mod.credit, players: mod.game.players, cover: mod.cover, minutes: mod.minutes }),
    clashes: clashes.flatMap(({ mods }) => (mods.includes(stamp.id) ? mods.filter((id) => id !== stamp.id) : [])),
    script: rules && publish(stamp.id, rules),
    scene: scene && publish(stamp.id, scene),
  });
  const listings = played.map(listingOf);
  const versions = [...listings, ...kept.map(listingOf)];

  const router = Router();
  router.get(
    '/api/mods',
    (_, response) => void response.set('Cache-Control', 'no-cache').json({ format: 1, mods: listings }),
  );
  router.get('/api/mods/:id/versions/:hash', ({ params: { id, hash } }, response) => {
    const listing = versions.find((each) => each.id === id && each.hash === hash);
    if (!listing) refuse(loaded.has(id) ? 'mod-changed' : 'mod-missing', { mods: id.slice(0, 64) });
    response.set('Cache-Control', 'no-cache').json(listing);
  });
  router.get('/api/mods/:name', (request, response, next) => {
    const file = files.get(request.params.name);
    if (!file) return next();
    const isZipped = request.headers['accept-encoding'] !== undefined && request.acceptsEncodings('gzip') !== false;
    response.type('js').vary('Accept-Encoding').set('Cache-Control', 'public, max-age=31536000, immutable');
    if (isZipped) response.set('Content-Encoding', 'gzip');
    response.send(isZipped ? file.gzip : file.plain);
  });
  return router;
}
