// The requests that have to know who people are beyond this table, and so read the store before they decide.
import type { Command } from '@foolsgold/protocol';
import type { Request } from '@foolsgold/protocol/server';
import type { Step } from '../../db/database.ts';
import { block, unblock } from '../../players/blocks.ts';
import { ROW_BYTES } from '../../players/services.ts';
import { refuse } from '../../settings/failures.ts';
import { Identities } from '../identity.ts';
import { fileReport } from '../reporting.ts';
import { hostOf } from '../roles.ts';
import { checkRename } from '../sanctions.ts';
import { personOf } from '../state.ts';
import { askSeat, handOver, needNoOtherSeat, spectatorWith } from './hand-over.ts';
import type { Decision } from './moves.ts';
import { decide, type Situation } from './requests.ts';
import { keepOut } from './seating.ts';
import { nameOfOther, withMutesCarried } from './talk.ts';

const TYPES = ['remove', 'rename', 'hand-over', 'ask-seat', 'block', 'report'] as const;

type Of<Type extends Command['type']> = Extract<Command, { type: Type }>;
type MannersRequest = Of<(typeof TYPES)[number]>;

export interface Asker {
  readonly id: number;
  readonly address: string;
}

export function isAboutPlayers(request: Request): request is MannersRequest {
  return TYPES.some((type) => type === request.type);
}

/** A ticket alone cannot be known again, so only a player can be kept out. */
async function removeForGood(situation: Situation, host: number, request: Of<'remove'>): Promise<Decision> {
  const { db } = situation.services;
  const { record } = situation.state;
  const { state } = decide(situation, host, request);
  const removed = personOf(record, request.id);
  if (!removed || removed.bot !== null || removed.name === '') return { state };
  const identities = await Identities.read(db, record.code);
  const [player, aliases] = [identities.playerOf(removed.id), identities.aliasesOf(removed.id)];
  if (player === undefined || aliases.includes(host)) return { state };
  return { state: keepOut(state, removed, aliases) };
}

/** A big screen that takes a name becomes a second person of the player who opened it, and is known as theirs from then on. */
async function renameAsPlayer(situation: Situation, id: number, request: Of<'rename'>): Promise<Decision> {
  const { services } = situation;
  const { db } = services;
  const { record } = situation.state;
  await checkRename(services, record.code, id, request.name);
  const { state } = decide(situation, id, request);
  if (personOf(record, id)?.name !== '') return { state };
  const identities = await Identities.read(db, record.code);
  const player = identities.playerOf(id);
  if (player === undefined) return { state };
  const remembered: Step = db
    .insertInto('former_places')
    .columns(['code', 'person', 'player_id'])
    .expression((it) =>
      it
        .selectFrom('players')
        .select([it.val(record.code).as('code'), it.lit(id).as('person'), 'id'])
        .where('id', '=', player),
    )
    .onConflict((row) => row.doNothing());
  return { state: withMutesCarried(state, id, identities.aliasesOf(id)), also: [remembered] };
}

async function setBlock({ services, state }: Situation, asker: Asker, wanted: Of<'block'>): Promise<void> {
  const { db, clock, limits } = services;
  const name = nameOfOther(state, asker.id, wanted.id);
  const identities = await Identities.read(db, state.record.code);
  const player = identities.playerOf(asker.id) ?? refuse('no-player');
  const blocked = identities.playerOf(wanted.id) ?? refuse('cannot-block');
  if (blocked === player) refuse('not-yourself');
  if (!wanted.blocked) return unblock(db, player, 'blocked_id', blocked);
  limits.storage.check(asker.address);
  await block(db, { player, blocked, name, date: clock.date() });
  limits.storage.of(asker.address).charge(ROW_BYTES);
}

/** As `decide`. A block and a report are no part of the table, and are stored by the time that this resolves. */
export async function decideAboutPlayers(
  situation: Situation,
  asker: Asker,
  request: MannersRequest,
): Promise<Decision> {
  const { services, state, attendance } = situation;
  const { id, address } = asker;
  if (!personOf(state.record, id)) refuse('bad-ticket');
  switch (request.type) {
    case 'remove':
      return removeForGood(situation, id, request);
    case 'rename':
      return renameAsPlayer(situation, id, request);
    case 'hand-over': {
      if (hostOf(state.record, attendance) !== id) refuse('host-only');
      const taker = spectatorWith(state, request.to);
      await needNoOtherSeat(services.db, state, taker, request.seat);
      return { state: handOver(state, attendance, { seat: request.seat, taker, by: id }) };
    }
    case 'ask-seat': {
      const taker = spectatorWith(state, id);
      if (request.seat !== null) await needNoOtherSeat(services.db, state, taker, request.seat);
      return { state: askSeat(state, attendance, taker, request.seat) };
    }
    case 'block':
      await setBlock(situation, asker, request);
      return { state };
    case 'report':
      await fileReport(services, state, { reporter: id, address }, request);
      return { state };
  }
}
