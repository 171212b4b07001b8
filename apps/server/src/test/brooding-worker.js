// Stands in for the bots' thread. Asked with the seed "brood", it thinks for ever.
export default function answer({ seed }) {
  for (;;) if (seed !== 'brood') return seed;
}
