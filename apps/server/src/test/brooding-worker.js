// Stands in for the bots' thread. It answers with the question's seed, unless the seed or a mod has one of these names.
const rehearsed = [];

export default function answer(job) {
  if (!job) return null;
  if (job.task === 'rehearse') return rehearsed.push(job.game);
  if (job.seed === 'rehearsed') return rehearsed;
  const names = [job.seed, ...(job.edition.mods ?? []).map(({ id }) => id)];
  if (names.includes('throw')) throw new Error('lost');
  if (names.includes('hoard')) for (const hoard = []; ;) hoard.push(Array(1e6).fill(0.5));
  if (names.includes('brood')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return job.seed;
}
