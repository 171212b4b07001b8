import { catalogue } from '../words.ts';

export const t = catalogue('club', {
  banner: 'From the staff',
  dismiss: 'Put the notice away',
  'made-at': '(as of {when})',
  'deals-stopped': 'No new matches can start for now. Those under way go on.',
  'link-first':
    'Do you already play here on another device? Then sign this browser in first, or there will be two of you.',
  'stranger.title': 'Members only',
  'stranger.text':
    'This mine belongs to a club, and you come in by invitation. Ask whoever told you about it for a link.',
  'from-before': 'You have played here before. Your matches and seats are kept, and are yours again once you are in.',
  'banned.title': 'You have been banned',
  'banned.text': 'You cannot play or watch on this server until its staff lift the ban.',
  paste: 'Have an invitation? Paste its link',
  'not-an-invitation': 'That is not the link of an invitation.',
  'come-in': 'Come in',
  'come-in-as': 'Come in as {name}',
  'already-member': 'A member on another device? Sign in',
  welcome: 'Welcome, {name}.',
  'join.title': 'You are invited',
  'join.text': 'This link makes you a member of the club. You need no password and no email address.',
  'join.dead': 'This invitation does not work',
  'join.dead-why': 'It is used up, too old, revoked or cut short. Ask for a new one.',
  'operator.title': 'The keys to the mine',
  'operator.text':
    'This link works once, and makes this browser the operator’s for a week. Use it only on a device of your own.',
  'operator.dead': 'This link does not work',
  'operator.dead-why': 'It works once, for ten minutes. Run “foolsgold admin” on the server for a new one.',
});
