import { openSqlite } from '../../../apps/server/src/db/sqlite.ts';
import { seededChance } from '../../../packages/rules/src/index.ts';

const HOUR = 3_600_000;
const FRIENDS = ['Bo', 'Maximiliane von Hohenzol', 'ليلى', '<b>Cy</b>'];
const SECOND_ROLES = ['blue', 'green', 'boss', 'profiteer', 'geologist', 'saboteur'];

/** The first of each list is the likeliest. */
const GAMES = [
  {
    game: 'saboteur-2',
    sizes: [5, 4, 6, 7, 8, 12],
    rounds: SECOND_ROLES,
    variants: [{}, { rounds: 1, bounds: 'confined' }],
  },
  { game: 'dark-cave', sizes: [5, 4, 7], roles: ['loyal', 'saboteur'], variants: [{}] },
  { game: 'saboteur', sizes: [5, 7], rounds: ['digger', 'saboteur'], variants: [{}] },
  { game: 'caverns', sizes: [4], variants: [{ adventure: 'brass-maze', events: false }], isSilent: true },
  { game: 'reactor', sizes: [2], roles: ['saboteur', 'defender'], variants: [{ scanRadius: 2 }], isSilent: true },
  { game: 'gone-mod', sizes: [3], roles: ['treasureHunter'], variants: [{ longGame: true }] },
];

/** Stores the results of many matches for a player, as a server would have. They have no logs. */
export async function givePast(folder: string, player: string, count: number): Promise<void> {
  const chance = seededChance('past');
  const likely = <Item>(items: readonly Item[]): Item =>
    items[Math.min(chance.below(items.length), chance.below(items.length))];
  const db = await openSqlite(folder);
  const [expires_at, friendId] = [Date.now() + 1000 * HOUR, (index: number) => `${player}-${index}`];
  const friends = FRIENDS.map((name, index) => ({ id: friendId(index), name, created_at: 0, expires_at }));
  const matches = Array.from({ length: count }, (_, index) => {
    const { game, sizes, roles, rounds, variants, isSilent } = GAMES[index] ?? likely(GAMES);
    const [id, seats, ended_at] = [
      player.slice(0, 28) + String(1000 + index),
      likely(sizes),
      Date.now() - index * 31 * HOUR,
    ];
    const rows = Array.from({ length: seats }, (_, seat) => {
      const friend = chance.below(seat + 1) < 2 ? friends[seat - 1] : undefined;
      const [isPerson, lies] = [seat === 0 || friend !== undefined, isSilent ? 0 : chance.below(3)];
      const believed = chance.below(lies + 1);
      const played = rounds && [1, 2, 3].map(() => ({ role: likely(rounds), won: chance.below(2) === 0 }));
      return {
        match_id: id,
        seat,
        name: seat === 0 ? 'Ada' : (friend?.name ?? 'Flint'),
        taken_by: isPerson ? ('person' as const) : ('bot' as const),
        player_id: seat === 0 ? player : friend?.id,
        ended_at,
        role: roles && likely(roles),
        rounds: played && JSON.stringify(played),
        score: chance.below(12),
        won: Number(chance.below(5) < 2),
        moves: 30,
        stand_in_moves: index === 2 ? 4 : 0,
        claims: isSilent ? 0 : 4,
        lies,
        believed,
        doubted: chance.below(lies - believed + 1),
      };
    });
    const dealt_at = ended_at - (10 + chance.below(30)) * 60_000;
    const texts = { options: '{}', variant: JSON.stringify(likely<object>(variants)), mods: '[]', scores: '[]' };
    const ended = index === 6 ? 'stopped' : 'played';
    return [
      db.insertInto('matches').values({ id, status: 'over', expires_at, head: '{}', dealt_at }),
      db.insertInto('results').values({ match_id: id, game, version: 1, seats, ended, ended_at, ...texts }),
      db.insertInto('match_seats').values(rows),
    ];
  });
  await db.batch([db.insertInto('players').values(friends), ...matches.flat()]).finally(() => db.close());
}
