import { language } from './words.ts';

const SIX_DAYS_MS = 6 * 24 * 60 * 60 * 1000;

/** The page's language, with the habits of the browser's region where it names one. */
function locale(): string {
  const { tag } = language.value;
  return navigator.languages.find((wish) => wish.startsWith(`${tag}-`)) ?? tag;
}

/** A time of day. Unless it is today it has its weekday, and beyond six days its date. */
export function formatMoment(iso: string): string {
  const date = new Date(iso);
  const isToday = date.toDateString() === new Date().toDateString();
  const isNear = Math.abs(date.getTime() - Date.now()) < SIX_DAYS_MS;
  const day = isNear ? ({ weekday: 'short' } as const) : ({ day: 'numeric', month: 'short' } as const);
  return date.toLocaleString(locale(), { ...(!isToday && day), hour: 'numeric', minute: '2-digit' });
}

export function formatDay(iso: string): string {
  return new Date(iso).toLocaleDateString(locale(), { dateStyle: 'medium' });
}
