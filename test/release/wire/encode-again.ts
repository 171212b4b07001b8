import { Decoder, Encoder } from '@colyseus/schema';
import { EntryReader } from '../../../packages/protocol/src/client/entry-reader.ts';
import { unpackEvents } from '../../../packages/protocol/src/packed-events.ts';
import { EntryWriter, EventPacker, makeNews, RoomState } from '../../../packages/protocol/src/server/index.ts';

const [STATE, PATCH] = [14, 15];

/**
 * Reads each update that a transcript's first socket was sent, and writes what it says with today's encoders. That
 * socket saw the room from its start. Both lists have, for each patch, the bytes that all sockets share, how many
 * public entries there then are, and the entries of this one's pocket.
 */
export function encodeAgain(transcript) {
  const heard = new RoomState();
  const decoder = new Decoder(heard);
  const state = new RoomState();
  const encoder = new Encoder(state);
  const pocket = new Map<string, string>();
  const [shownWriter, mineWriter] = [new EntryWriter(state.entries), new EntryWriter(pocket)];
  const [recorded, today] = [[], []];
  let packer = new EventPacker();

  for (const { socket, server } of transcript) {
    const frame = Buffer.from(server ?? '', 'base64');
    if (socket !== 0 || ![STATE, PATCH].includes(frame[0])) continue;
    const lastEvents = heard.events;
    decoder.decode(frame, { offset: 1 });
    const [heardPocket] = heard.pockets.values();
    if (!heardPocket) continue;

    const shown = new EntryReader().read(heard.entries);
    if (!shown.match) packer = new EventPacker();
    if (heard.events !== lastEvents) {
      state.events = makeNews(state.events, packer.packPublic(unpackEvents(shown.forms, heard.events.slice(1))));
    } else if (heardPocket.talk.includes('"anew"') && packer.forms.length === 0) {
      // A deal's events travel in the pocket, but its public ones have their forms listed.
      const events = unpackEvents(shown.forms, heardPocket.events.slice(1));
      packer.packPublic(events.filter(({ type }) => shown.forms.some(([listed]) => listed === type)));
    }
    shownWriter.write({ ...shown, forms: packer.forms });
    mineWriter.write(new EntryReader().read(heardPocket.entries));
    const shared = Buffer.from(encoder.encode());
    encoder.discardChanges();
    today.push({ shared: shared.toString('latin1'), entries: state.entries.size, pocket: Object.fromEntries(pocket) });
    recorded.push({
      shared: frame.toString('latin1', 1, 1 + shared.length),
      entries: heard.entries.size,
      pocket: Object.fromEntries(heardPocket.entries),
    });
  }
  return { recorded, today };
}
