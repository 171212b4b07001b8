/** Each name's place in the list, counted from `first`. */
export function numbered<Name extends string>(names: readonly Name[], first = 0): Readonly<Record<Name, number>> {
  return Object.fromEntries(names.map((name, place) => [name, first + place])) as Record<Name, number>;
}
