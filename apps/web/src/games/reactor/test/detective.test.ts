import { beforeEach, expect, test } from '@jest/globals';
import { distance, WALKABLE } from '@foolsgold/rules/reactor';
import { keepPins, MOST_PINBOARDS, MOST_PINS, type Pin, pinsOf, withPinToggled } from '../detective/pins.ts';
import { suspectHexes, suspectsIn } from '../detective/suspects.ts';
import { pictureOf } from '../hall/picture.ts';
import { offerOf } from '../play/offer.ts';
import { fieldOf } from '../scene.ts';
import { explainUnit } from '../words/explanations.ts';
import { offerPrompt } from '../words/prompt.ts';
import { seenAfter } from './games.ts';

const SET_UP = ['0 pick dwarves', '1 pick church', '1 start 7,7 SW'];
const WEST = [...SET_UP, '0 start 4,10 NE', '0 step 3,10', '0 end'];
const SOUTH = [...SET_UP, '0 start 7,12 NE', '0 end'];

function mapAfter(entries: readonly string[], seat = 1) {
  const { scene, situation } = seenAfter({ options: { firstSeat: 'saboteur' } }, entries, seat);
  const suspects = suspectsIn(fieldOf(scene), scene.events);
  const marks = pictureOf(fieldOf(scene), {}, suspects).filter(({ key }) => key.startsWith('suspect'));
  return { scene, situation, suspects, hexes: suspectHexes(suspects), marks };
}

test('the map is the same wherever the Saboteur went, has a mark on its hex, and loses what a scan has searched', () => {
  const [west, south] = [mapAfter(WEST), mapAfter(SOUTH)];
  expect(west.suspects).toEqual(south.suspects);
  expect(west.marks.map(({ key }) => key)).toEqual(expect.arrayContaining(['suspect 3,10', 'suspect 7,12']));
  expect(west.marks).toHaveLength(west.hexes.length);
  expect(west.hexes.length).toBeLessThan(WALKABLE.length);
  expect(new Set(west.marks.map(({ scale }) => scale)).size).toBeGreaterThan(1);

  const left = west.hexes.filter((hex) => distance(hex, '2,5') > 2);
  expect(mapAfter([...WEST, '1 scan 2,5']).hexes).toEqual(left);
  const selection = { tool: 'scan', hex: '2,5' } as const;
  expect(offerPrompt(west.scene, west.situation, offerOf(west.situation, selection)!, selection, west.hexes)).toEqual([
    'Scan in the west',
    `It searches ${west.hexes.length - left.length} of ${west.hexes.length} possible hideouts. Costs 4\u00a0energy.`,
  ]);
});

test('there is no map for the one who hides, nor once it is found', () => {
  expect([mapAfter(WEST, 0).marks, mapAfter([...WEST, '1 scan 3,9']).marks]).toEqual([[], []]);
});

test('a screen reader is given the map in words', () => {
  const { scene, suspects, hexes } = mapAfter(WEST);
  const line = explainUnit(scene, scene.shared, 0, suspects[0]).lines.find((each) => each.startsWith('Can be'))!;
  const [all, ...parts] = line.match(/\d+/g)!.map(Number);
  expect([all, parts.reduce((sum, part) => sum + part)]).toEqual([hexes.length, hexes.length]);
  expect(line).toContain('in the south-west');
});

const KEY = 'foolsgold/1/reactor-pins';
const PIN: Pin = { hex: '3,9', round: 2 };
const OWNER = { match: 'a', seat: 1 };
let disk: Map<string, string>;

beforeEach(() => {
  disk = new Map();
  const localStorage = { getItem: (key: string) => disk.get(key) ?? null, setItem: disk.set.bind(disk) };
  Object.assign(globalThis, { localStorage });
});

test('pins belong to their match and seat, and are stored in the first format', () => {
  keepPins(OWNER, [PIN]);
  expect([OWNER, { ...OWNER, seat: 0 }, { ...OWNER, match: 'b' }].map(pinsOf)).toEqual([[PIN], [], []]);
  expect(disk.get(KEY)).toBe('{"format":1,"boards":[{"match":"a","seat":1,"pins":[{"hex":"3,9","round":2}]}]}');
});

test.each([
  '{',
  'null',
  '{"format":2,"boards":[{"match":"a","seat":1,"pins":[{"hex":"3,9","round":2}]}]}',
  '{"format":1,"boards":[null,{"match":"a","seat":1,"pins":[{"hex":"99,9","round":2}]}]}',
])('what is stored as %s reads as no pins', (stored) => {
  disk.set(KEY, stored);
  expect(pinsOf(OWNER)).toEqual([]);
});

test('a second tap pulls a pin out, and the oldest pin and the oldest match make room', () => {
  expect(withPinToggled([PIN], { ...PIN, round: 3 })).toEqual([]);
  const many = WALKABLE.slice(0, MOST_PINS + 1).map((hex) => ({ hex, round: 1 }));
  expect(many.reduce<Pin[]>(withPinToggled, [])).toEqual(many.slice(1));
  for (let match = 0; match <= MOST_PINBOARDS; match++) keepPins({ match: String(match), seat: 1 }, [PIN]);
  expect(['0', '1'].map((match) => pinsOf({ match, seat: 1 }))).toEqual([[], [PIN]]);
});
