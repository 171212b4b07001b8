import type { Facts } from '@foolsgold/rules';
import type { Failure } from './table.ts';

export { ApiError } from './api-error.ts';

/** Every way in which the platform says no. `{name}` stands for a fact. A game's refusals have their own codes. */
export const FAILURES = {
  // Reaching the server.
  offline: 'The server cannot be reached.',
  'server-error': 'Something went wrong on the server.',
  'server-full': 'The server has no room for another table.',
  'storage-failed': 'The server could not save that, so it did not happen. Nothing is lost: try again.',
  'cluster-down': 'The server has lost touch with the rest of its cluster. Nothing is lost: try again.',
  'wrong-protocol': 'This page is out of date. Reload it.',
  'wrong-origin': 'That request came from another site.',
  'not-found': 'There is nothing at this address.',
  'bad-message': 'The server did not understand that: {reason}.',
  'too-large': 'A message has at most {limit} bytes.',
  'too-fast': 'That was too much at once. Wait a moment.',
  'too-many-guesses': 'Too many wrong codes. Try again in {seconds} seconds.',
  'too-many-tables': 'Too many tables were opened from this address. Try again in {seconds} seconds.',
  'too-many-connections': 'This address has too many connections open: the limit is {limit}.',
  'too-many-waits': 'A ticket can have at most {limit} requests waiting.',
  'share-used': 'This address already has its share of the tables on this server.',
  'too-much-stored': 'The server has stored all that it may for this address for now. Try again later.',
  'too-many-deals': 'This table has dealt too often. Try again in {seconds} seconds.',
  'too-many-passwords': 'Too many wrong passwords. Try again in {seconds} seconds.',
  'password-needed': 'This server needs a password to open a table.',
  'wrong-password': 'That is not the password.',
  'operator-only': 'That is for whoever runs the server.',

  // Getting in.
  'no-such-table': 'There is no table with that code.',
  'no-such-match': 'There is no finished match at that link.',
  'no-such-game': 'This server does not have that game.',
  'no-such-mod': 'This server has no such mod for the game: {mods}.',
  'mods-clash': 'These mods cannot be played together: {mods}.',
  'mod-missing': 'This match needs a mod that the server lacks: {mods}. It is kept for when the mod is back.',
  'mod-changed': 'A mod has changed since this match: {mods}. The match is kept for when the mod is back as it was.',
  'bad-ticket': 'Your place at this table is gone.',
  'table-locked': 'The host has locked this table.',
  'list-off': 'The list of tables is switched off on this server.',
  'table-full': 'All {limit} seats are taken.',
  'too-many-watchers': 'This table has no room for more spectators: the limit is {limit}.',
  'name-missing': 'Type a name.',
  'name-too-long': 'A name has at most {limit} characters.',

  // Players.
  'no-player': 'This device is not signed in.',
  'no-place': 'You have no place at that table.',
  'has-player': 'This device is signed in as {name}. Say what is to become of that player first.',
  'bot-or-person': 'A bot stays a bot and a person a person: they cannot share a place or become one player.',
  'bad-link': 'That link is wrong, used up or too old.',
  'bad-passkey': 'That passkey does not work here.',
  'needs-https': 'Passkeys need an HTTPS address with a name.',
  'no-such-device': 'You have no such device.',
  'no-such-passkey': 'You have no such passkey.',
  'too-many-devices': 'A player has at most {limit} devices. Sign one out first.',
  'too-many-passkeys': 'A player has at most {limit} passkeys. Remove one first.',
  'too-many-new-players': 'Too many players were made from this address. Try again in {seconds} seconds.',
  'too-many-sign-ins': 'Too many tries to sign in. Try again in {seconds} seconds.',

  // Clubs.
  'members-only': 'This server is for members. Ask one of its staff for an invitation.',
  banned: 'You have been banned from this server.',
  'name-forced': 'A moderator has set your name, so you cannot change it.',
  'deals-stopped': 'No new matches can start for now. Those under way go on.',
  'staff-only': 'That is for the operator and the moderators.',
  'admin-off': 'The admin page is switched off on this server.',
  'no-such-player': 'There is no such player.',
  'no-such-report': 'There is no such open report.',
  'no-such-invitation': 'There is no such invitation.',
  'too-many-invitations': 'At most {limit} invitations can be open. Revoke one first.',
  'is-staff': 'That player is on the staff. Take them off it first.',
  'is-banned': 'That player is banned. Lift the ban first.',
  'partly-done': 'That is stored, but one of their tables could not be reached. Do it again.',

  // Notifications.
  'push-off': 'Notifications are switched off on this server.',
  'unknown-push-service': 'This server does not send to that push service. Whoever runs it can add the service.',

  // At the table.
  'host-only': 'Only the host can do that.',
  'players-only': 'Only a seated player can do that.',
  'between-matches-only': 'That has to wait until the match is over.',
  'no-match': 'No match is being played.',
  'no-such-person': 'That person is not at this table.',
  'no-such-bot': 'No such bot plays this game.',
  'bad-options': 'Those options do not fit the game: {reason}.',
  'too-few-players': 'This game needs at least {limit} players.',
  'too-many-players': 'This game is for at most {limit} players.',
  'host-must-sit': 'The last person with a seat cannot get up.',
  'live-only': 'This game asks for answers within seconds, so it cannot be played over days.',
  'not-all-here': 'A table can go live only while all its players are there.',
  'no-such-answer': 'This game has no such standing answer.',
  'chat-empty': 'Type something to say.',
  'chat-too-long': 'A chat line has at most {limit} characters.',
  'bad-claim': 'That cannot be claimed now.',
  'too-many-claims': 'A player makes at most {limit} claims in a match.',

  // Manners.
  'kept-out': 'The host has removed you from this table, and only the host can let you back in.',
  'not-yourself': 'That is you.',
  'no-such-line': 'That line is no longer in the chat.',
  'cannot-block': 'They came with a ticket alone, so they cannot be known again at another table. Mute them instead.',
  'too-many-blocks': 'A player blocks at most {limit} others. Unblock someone on your page first.',
  'too-many-reports': 'Too many reports were made from this address. Try again in {seconds} seconds.',
  'too-many-open-reports': '{limit} of your reports are still waiting to be read.',
  'reports-off': 'Reports are switched off on this server.',
  'voice-off': 'Links to calls are switched off on this server.',
  'bad-voice-link':
    'A link to a call begins with https://, has no password before its host, and has at most {limit} characters.',
  'lobby-only': 'That can only be done in the lobby.',
  'seats-changed': 'Someone has come or gone since you chose that order.',
  'seat-not-abandoned': 'That seat has not been abandoned.',
  'spectators-only': 'A seat can only go to a spectator who is here.',
  'held-another-seat': '{name} has held another seat in this match, and knows its secrets.',
  'too-many-listings': 'Too many slow tables were listed from this address. Try again in {seconds} seconds.',
  'too-many-pauses': 'A player can pause a rated match {limit} times.',
  'too-many-handovers': 'Seats change hands at most {limit} times in a match.',

  // Ratings.
  'ratings-off': 'Ratings are switched off on this server.',
  'not-ratable': 'This table is marked as rated, but cannot be rated as it is.',
  'rated-needs-clock': 'A rated table needs a turn clock.',
  'rated-match': 'A rated match keeps its players and its clock until it is over.',
  'no-such-season': 'There is no such season.',
  'season-exists': 'A season has that name already.',

  // Moves.
  paused: 'The match is paused.',
  'stale-move': 'The game has moved on since you chose that move.',
  'game-failed': 'The game could not handle that, so nothing has changed.',
  'match-set-aside': 'The last match could not go on, and was set aside.',
} as const;

export type FailureCode = keyof typeof FAILURES;

export function failure(code: FailureCode, facts: Facts = {}): Failure {
  return { code, facts, message: FAILURES[code].replace(/\{(\w+)\}/g, (_, name: string) => String(facts[name])) };
}
