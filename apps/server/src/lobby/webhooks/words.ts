// What a webhook says, in each of `WEBHOOK_LANGUAGE`'s languages. The German is model-translated.
import type { ListedTable, MatchResult } from '@foolsgold/protocol';
import type { Settings } from '../../settings/settings.ts';
import type { Name, Post } from './formats.ts';

type Language = Settings['WEBHOOK_LANGUAGE'];
type Sentence = Post['sentence'];

interface Words {
  opened(host: Name, game: Name): Sentence;
  free(seats: number): string;
  hours(hours: number): string;
  readonly watch: string;
  ended(game: Name): Sentence;
  readonly winners: string;
  readonly others: string;
  readonly nobodyWon: string;
  readonly bot: string;
}

const WORDS: Readonly<Record<Language, Words>> = {
  en: {
    opened: (host, game) => [host, ' has a table of ', game, '.'],
    free: (seats) => (seats === 1 ? '1 seat is free.' : `${seats} seats are free.`),
    hours: (hours) => (hours === 1 ? 'A turn may take 1 hour.' : `A turn may take ${hours} hours.`),
    watch: 'You can watch.',
    ended: (game) => ['A game of ', game, ' is over.'],
    winners: 'Won by',
    others: 'Also at the table',
    nobodyWon: 'Nobody won',
    bot: 'bot',
  },
  de: {
    opened: (host, game) => [host, ' hat einen Tisch für ', game, '.'],
    free: (seats) => (seats === 1 ? '1 Platz ist frei.' : `${seats} Plätze sind frei.`),
    hours: (hours) => (hours === 1 ? 'Ein Zug darf 1 Stunde dauern.' : `Ein Zug darf ${hours} Stunden dauern.`),
    watch: 'Du kannst zuschauen.',
    ended: (game) => ['Eine Partie ', game, ' ist zu Ende.'],
    winners: 'Gewonnen von',
    others: 'Außerdem am Tisch',
    nobodyWon: 'Niemand hat gewonnen',
    bot: 'Bot',
  },
};

export function tableSentence(language: Language, title: string, { host, free, turnHours }: ListedTable): Sentence {
  const words = WORDS[language];
  return [
    ...words.opened({ name: host }, { name: title }),
    ` ${free > 0 ? words.free(free) : words.watch}`,
    ...(turnHours ? [` ${words.hours(turnHours)}`] : []),
  ];
}

export function resultSentence(language: Language, title: string, { seats }: MatchResult): Sentence {
  const words = WORDS[language];
  const line = (heading: string, won: boolean): Sentence =>
    seats
      .filter((seat) => seat.won === won)
      .flatMap(({ name, takenBy }, index) => [
        index === 0 ? `\n${heading}: ` : ', ',
        { name },
        ...(takenBy === 'bot' || takenBy === 'program' ? [` (${words.bot})`] : []),
      ]);
  const winners = line(words.winners, true);
  return [
    ...words.ended({ name: title }),
    ...winners,
    ...line(winners.length > 0 ? words.others : words.nobodyWon, false),
  ];
}
