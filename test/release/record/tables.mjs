import { setTimeout as sleep } from 'node:timers/promises';

/** Each table finishes a match. It is then left `over`, or some moves into a rematch. */
const PLANS = {
  'dark-cave': { game: 'dark-cave', bots: 1, clock: 300 },
  saboteur: { game: 'saboteur', bots: 1, options: { rounds: 1 }, pause: true },
  'saboteur-2': { game: 'saboteur-2', bots: 2, options: { rounds: 2 } },
  reactor: { game: 'reactor', bots: 0 },
  caverns: { game: 'caverns', bots: 1, options: { windows: 'short' } },
  'house-adventure': { game: 'caverns', bots: 1, options: { windows: 'short', adventure: 'last-lantern' } },
  // With five players every round has a saboteur, so somebody is ahead after the first.
  stopped: { game: 'saboteur', bots: 3, stopInRound: 2, over: true },
  'data-mod': { game: 'dark-cave', bots: 1, mods: ['short-shift'] },
  'code-mod': { game: 'saboteur', bots: 1, options: { rounds: 1 }, mods: ['dirty-tricks'] },
  'two-mods': { game: 'dark-cave', bots: 0, mods: ['lower-deeps', 'short-shift'], over: true },
  'game-mod': { game: 'powder-keg', bots: 2 },
  adventure: { game: 'caverns', bots: 1, options: { windows: 'short' }, mods: ['wrong-cellar'] },
};
const REMATCH_MOVES = 6;

async function until(isSo) {
  while (!isSo()) await sleep(5);
}

async function send(tab, command) {
  const answer = await tab.send(command);
  if (!answer.ok) throw new Error(`${command.type} was refused: ${answer.message}`);
}

/** What a stored table must show again: all but what depends on the moment, or on the build's bots. */
function lasting({ table: { botKinds, stopVotes, stopVotesNeeded, link, ...table }, match, ...rest }) {
  if (!match) return { ...rest, table, match };
  const { deadline, ...kept } = match;
  return {
    ...rest,
    table,
    match: { ...kept, ...(deadline && stopVotes.length === 0 && { deadline: { ms: deadline.ms } }) },
  };
}

/** Plays at the checkout's server, through its own client. Returns by name what each table and its last match held. */
export async function fillTables(checkout, url, modsDir) {
  const api = await checkout.import('@foolsgold/protocol/api');
  const { connect } = await checkout.import('@foolsgold/protocol/client');
  const { seededChance } = await checkout.import('@foolsgold/rules');
  const { games } = await checkout.import('@foolsgold/rules/games');
  const { shelf } = await (await checkout.import('@foolsgold/server/mods')).loadMods([modsDir], games);

  async function gather(table, entrances) {
    const tickets = [await api.createTable(url, { name: 'Ann', ...table })];
    for (const entrance of entrances) tickets.push(await api.enterTable(url, tickets[0].code, entrance));
    const tabs = tickets.map((ticket) => connect({ url, ticket }));
    await until(() => tabs.every(({ status }) => status === 'online'));
    return { tickets, tabs };
  }

  function legalMoves({ snapshot: { you, match } }) {
    const game = shelf.rulesOf(match);
    if (!match || match.result || !match.waiting.includes(you.seat)) return [];
    return game.moves({ seat: you.seat, shared: match.shared, own: match.own }).map((move) => game.makeMove(move));
  }

  async function playUntil(tabs, isEnough) {
    const chance = seededChance(tabs[0].snapshot.match.id);
    for (let moves = 0; !tabs[0].snapshot.match.result && !isEnough(tabs[0].snapshot, moves); await sleep(5)) {
      // One move at a time, and bots first, so that `isEnough` sees each position that waits for people alone.
      const { waiting } = tabs[0].snapshot.match;
      const tab = waiting.every((seat) => tabs[seat]) ? tabs[waiting[0]] : undefined;
      const legal = tab ? legalMoves(tab) : [];
      if (legal.length > 0 && (await tab.move([chance.pick(legal)])).ok) moves += 1;
    }
  }

  async function deal([ann, bob]) {
    await send(ann, { type: 'start' });
    await until(() => [ann, bob].every(({ snapshot }) => snapshot.table.phase === 'playing'));
    const { match } = bob.snapshot;
    const [claim] = shelf.rulesOf(match).claims(match.shared);
    if (claim) await send(bob, { type: 'claim', claim });
  }

  async function leave({ tickets, tabs }) {
    await sleep(1000);
    const [{ snapshot }] = tabs;
    const moves = tabs.map((tab) => (snapshot.match ? legalMoves(tab)[0] : undefined) ?? null);
    const snapshots = tabs.map((tab) => lasting(tab.snapshot));
    for (const tab of tabs) tab.close();
    return { tickets, snapshots, moves };
  }

  async function played({ game, bots, options, mods, clock = null, stopInRound, over, pause }) {
    const party = await gather({ game, options, mods }, [{ name: "Bö '李'" }]);
    const { tabs } = party;
    const [ann, bob] = tabs;
    for (let added = 0; added < bots; added++) await send(ann, { type: 'add-bot' });
    await send(ann, { type: 'choose', choices: { clock } });
    await send(ann, { type: 'pace', pace: 'instant' });
    await deal(tabs);
    await playUntil(tabs, ({ match }) => stopInRound !== undefined && match.shared.round === stopInRound);
    if (stopInRound) for (const tab of tabs) await send(tab, { type: 'vote-stop', stop: true });
    await until(() => tabs.every(({ snapshot }) => snapshot.match.result));
    const { id, names, result } = ann.snapshot.match;
    if (stopInRound && result.outcome.winners.length === names.length)
      throw new Error('Nobody is ahead. Record again.');
    const finished = { id, outcome: result.outcome, receipt: ann.receipt(), export: await api.fetchMatch(url, id) };

    await send(bob, { type: 'chat', text: '"; -- <b>⛏</b> \\ 李' });
    if (!over) {
      await deal(tabs);
      // Left when only people are waited for and no window is open, so that nothing moves by itself.
      const isAtRest = ({ match }) => match.waiting.every((seat) => seat < 2) && (clock !== null || !match.deadline);
      await playUntil(tabs, (snapshot, moves) => moves >= REMATCH_MOVES && isAtRest(snapshot));
      await send(ann, { type: 'mark', seat: 1, mark: 'foe' });
    }
    if (pause) {
      await send(ann, { type: 'vote-stop', stop: true });
      await send(bob, { type: 'pause', paused: true });
    }
    return { ...(await leave(party)), finished };
  }

  async function lobby() {
    const guests = [{ name: 'Bob' }, { name: 'Cy', watch: true }, { name: '', watch: true }];
    const party = await gather({ game: 'saboteur-2', bots: 2, options: { bounds: 'confined' } }, guests);
    await send(party.tabs[0], { type: 'choose', choices: { locked: true, clock: 60 } });
    return leave(party);
  }

  const tables = Object.entries(PLANS).map(async ([name, plan]) => [name, await played(plan)]);
  return Object.fromEntries(await Promise.all([lobby().then((left) => ['lobby', left]), ...tables]));
}
