import { expect, test } from '@jest/globals';
import { localMind, thisThread } from '../../apps/server/src/bots/thinker.ts';
import { SECOND } from '../../apps/server/src/settings/clock.ts';
import { lobby } from '../../apps/server/src/test/party.ts';
import { findGame } from '../../packages/rules/src/games/index.ts';
import { isRefusal, seededChance } from '../../packages/rules/src/index.ts';

const DEEP = 1;
const LONGEST_THOUGHT_MS = { inWindow: 50, otherwise: 200 };

/**
 * Whenever the game waits for deep alone, the table holds another world in place of the real one, in which all that the
 * seat cannot know is dealt anew. What the others were told in private is lost too. Moves are made in the real world.
 */
function inTwinWorlds(game, tally) {
  const chance = seededChance('twins');
  const reals = new WeakMap();
  return {
    ...game,
    apply(state, seat, move, luck) {
      const real = game.apply(reals.get(state) ?? state, seat, move, luck);
      if (isRefusal(real)) return real;
      const events = real.events.filter(({ to }) => to === 'all' || to.includes(DEEP));
      if (String(game.waiting(real.state)) !== String(DEEP)) return { ...real, events };
      const twin = game.scramble(real.state, DEEP, chance);
      reals.set(twin, real.state);
      tally.twins += Number(JSON.stringify(twin) !== JSON.stringify(real.state));
      return { state: twin, events };
    },
  };
}

/** All that happens at a table of bots in its first moves, and when. `thinkingMs` is how long deep takes over each act. */
async function story(rules, served, players, thinkingMs, moves) {
  const mind = Object.fromEntries(
    Object.entries(localMind).map(([task, ask]) => [
      task,
      // Only deep is under test. The others need no memory, so that they play alike in both worlds.
      (question) => ask({ ...question, game: rules, bot: question.bot === 'deep' ? 'deep' : 'random' }),
    ]),
  );
  const lend = async (_game, work, kind) => {
    const longest = LONGEST_THOUGHT_MS[party.table.state.live.timing.window ? 'inWindow' : 'otherwise'];
    const answer = await work(mind);
    if (kind?.bot === 'deep') await new Promise((resolve) => party.stage.after(thinkingMs(longest), resolve));
    return answer;
  };
  const services = { games: [served], thinker: { ...thisThread, lend } };
  const party = await lobby({ game: rules.id, people: 1, clock: 30, services });
  for (let seat = 1; seat < players; seat++)
    await party.ask(0, { type: 'add-bot', bot: seat === DEEP ? 'deep' : 'random' });
  await party.ask(0, { type: 'pace', pace: 'instant' });
  await party.deal();
  const began = party.stage.now();
  const times = [];
  party.table.subscribe({ changed: () => times.push([party.log.length, party.stage.now() - began]) });
  while (party.log.length < moves && party.info.phase === 'playing') await party.stage.pass(SECOND);
  expect(party.stage.logged.filter((line) => line.includes('failed'))).toEqual([]);
  return {
    log: party.log,
    claims: party.table.state.live.claims
      .filter(({ by }) => by === DEEP)
      .map(({ about, says, after }) => [about, says, after]),
    times,
  };
}

test.each([
  ['dark-cave', 4, 60],
  ['saboteur', 4, 50],
  ['saboteur-2', 4, 50],
  ['reactor', 2, 100],
  ['caverns', 3, 150],
])('deep plays %s alike, and at the same moments, in worlds that it cannot tell apart', async (id, players, moves) => {
  const game = findGame(id);
  const [tally, dice] = [{ twins: 0 }, seededChance('thought')];
  const real = await story(game, game, players, () => 0, moves);
  const twin = await story(game, inTwinWorlds(game, tally), players, (longest) => dice.below(longest + 1), moves);
  expect(twin).toEqual(real);
  expect(tally.twins).toBeGreaterThan(2);
});

test('the same comparison catches a view that tells deep a secret', async () => {
  const game = findGame('saboteur');
  // How much of its hand it is shown depends on the top card of the pile.
  const own = (state, seat) => {
    const { hand, ...rest } = game.own(state, seat);
    return { ...rest, hand: seat === DEEP ? hand.slice(state.pile[0]?.length % hand.length) : hand };
  };
  const leaking = { ...game, own };
  const real = await story(game, leaking, 4, () => 0, 50);
  const twin = await story(game, inTwinWorlds(leaking, { twins: 0 }), 4, () => 0, 50);
  expect(twin.log).not.toEqual(real.log);
});
