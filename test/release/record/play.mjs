// One evening at one table, through any build's client. A release keeps its own copy beside its transcript.

/** Resolves once the tab passes the test. */
function until(tab, isSo) {
  return new Promise((resolve) => {
    const look = () => {
      if (!isSo(tab)) return;
      stop();
      resolve();
    };
    const stop = tab.subscribe(look);
    look();
  });
}

const isOnline = ({ status }) => status === 'online';

/** Options for a server that deals alike in every run, whatever else it draws before a seed, and on every machine. */
export function steadyServer(random) {
  return {
    random: (bytes) => (bytes === 32 ? Buffer.alloc(32, 7) : random(bytes)),
    network: () => ['http://cave.test/'],
  };
}

/** Makes the clients' random input and the names of their tabs the same in every run. Returns the undo. */
function steadyClients() {
  let tabs = 0;
  crypto.getRandomValues = (bytes) => bytes.fill(bytes.length === 32 ? 1 : (tabs += 1));
  return () => delete crypto.getRandomValues;
}

/**
 * Plays through `client` at the wiretap's `url`, and returns by name what the client made of each step.
 * `moveFor` is handed a snapshot and the number of the move, and returns its text.
 */
export async function play(client, url, moveFor) {
  const seen = {};
  const opened = [];
  const failureOf = (call) => call.catch(({ code, facts }) => ({ code, facts }));
  const ask = async (tab, command) => {
    const { message: _, ...answer } = await (Array.isArray(command) ? tab.move(command) : tab.send(command));
    return answer;
  };
  // An answer comes after all that was sent before it, and an empty line changes nothing.
  const catchUp = (tab) => tab.send({ type: 'chat', text: '' });
  const open = async (ticket) => {
    const tab = client.connect({ url, ticket });
    opened.push(tab);
    await until(tab, isOnline);
    await catchUp(tab);
    return tab;
  };
  const look = async (tab) => {
    await catchUp(tab);
    const { match, ...snapshot } = tab.snapshot;
    const minutes = match?.deadline && Math.ceil((match.deadline.at - Date.now()) / 60_000);
    return {
      ...snapshot,
      match: match && { ...match, deadline: match.deadline && { minutes, ms: match.deadline.ms } },
    };
  };

  const undo = steadyClients();
  try {
    seen.mods = await client.fetchMods(url);
    seen.noSuchTable = await failureOf(client.lookUpTable(url, 'BBBBBB'));
    seen.noName = await failureOf(client.createTable(url, { name: '', game: 'saboteur' }));
    const tickets = [await client.createTable(url, { name: 'Ann', game: 'saboteur', options: { rounds: 1 } })];
    const { code } = tickets[0];
    const tabs = [await open(tickets[0])];
    for (const entrance of [{ name: 'Bö 李' }, { name: 'Cy' }, { name: 'Di', watch: true }]) {
      tickets.push(await client.enterTable(url, code, entrance));
      tabs.push(await open(tickets.at(-1)));
    }
    const [ann, bo, cy, di] = tabs;
    seen.summary = await client.lookUpTable(url, code);
    seen.notHost = await ask(bo, { type: 'start' });
    seen.choose = await ask(ann, { type: 'choose', choices: { clock: 300, locked: true } });
    seen.locked = await failureOf(client.enterTable(url, code, { name: 'Ed' }));
    seen.pace = await ask(ann, { type: 'pace', pace: 'instant' });
    seen.rename = await ask(cy, { type: 'rename', name: 'Cyd' });
    seen.chat = await ask(di, { type: 'chat', text: '"Dig" <b>⛏</b>' });
    seen.lobby = await look(bo);

    seen.start = await ask(ann, { type: 'start' });
    seen.dealt = await look(ann);
    const { id } = ann.snapshot.match;
    seen.noExportYet = await failureOf(client.fetchMatch(url, id));
    seen.refusedMove = await ask(tabs[(ann.snapshot.match.waiting[0] + 1) % 3], ['discard NS']);
    seen.moves = [];
    const playUntil = async (count) => {
      while (seen.moves.length < count) {
        await catchUp(ann);
        if (ann.snapshot.match.result) return;
        const tab = tabs[ann.snapshot.match.waiting[0]];
        await catchUp(tab);
        const move = moveFor(tab.snapshot, seen.moves.length);
        const { ok } = await ask(tab, [move]);
        if (!ok) throw new Error(`The move "${move}" was refused.`);
        seen.moves.push(move);
      }
    };
    await playUntil(9);
    seen.claim = await ask(bo, { type: 'claim', claim: { about: 0, says: 'saboteur', round: 1 } });
    seen.mark = await ask(bo, { type: 'mark', seat: 2, mark: 'foe' });
    seen.pause = await ask(cy, { type: 'pause', paused: true });
    seen.paused = await look(di);
    seen.playOn = await ask(cy, { type: 'pause', paused: false });

    const second = await open(tickets[1]);
    await until(bo, ({ status }) => status === 'replaced');
    seen.secondTab = await look(second);
    bo.resume();
    await until(second, ({ status }) => status === 'replaced');
    await until(bo, isOnline);
    await playUntil(14);

    await catchUp(bo);
    const lost = until(bo, ({ status }) => status === 'offline');
    await fetch(`${url}cut`);
    await lost;
    await until(bo, isOnline);
    seen.rejoined = await look(bo);

    await playUntil(Infinity);
    seen.ending = await look(ann);
    seen.endingWatched = await look(di);
    seen.receipt = ann.receipt();
    seen.export = await client.fetchMatch(url, id);
    seen.remove = await ask(ann, { type: 'remove', id: di.snapshot.you.id });
    await until(di, ({ status }) => status === 'gone');
    const stranger = client.connect({ url, ticket: tickets[3] });
    opened.push(stranger);
    await until(stranger, ({ status }) => status === 'gone');
    seen.backToLobby = await ask(ann, { type: 'lobby' });
    seen.lobbyAgain = await look(cy);
    await fetch(`${url}end`);
    return JSON.parse(JSON.stringify(seen).replaceAll(code, 'CODE').replaceAll(id, 'MATCH'));
  } finally {
    undo();
    for (const tab of opened) tab.close();
  }
}
