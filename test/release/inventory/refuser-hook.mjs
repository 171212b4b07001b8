/** A hook for Node's module loader. A game hands its reasons to `refuser`, and shows them nowhere else. */
export async function load(url, context, nextLoad) {
  const loaded = await nextLoad(url, context);
  if (!url.endsWith('/rules/dist/refusal.js')) return loaded;
  const noting = '$& globalThis.noteReasons(reasons, new Error().stack);';
  return { ...loaded, source: String(loaded.source).replace('function refuser(reasons) {', noting) };
}
