import { expect, test } from '@jest/globals';
import { type Field, fieldFor, reactor } from '@foolsgold/rules/reactor';
import { expectWellFormed } from '../../../art/test/well-formed.ts';
import { sceneAfter } from '../../tabletop/test/playing.ts';
import { EMBLEM_NAMES } from '../art/index.ts';
import { advance } from '../hall/advance.ts';
import { beatOf } from '../hall/beats.ts';
import { pictureOf } from '../hall/picture.ts';
import { fieldOf } from '../scene.ts';
import { cardName, cardText } from '../words/naming.ts';
import { describeEvent } from '../words/story.ts';
import { moments } from './games.ts';

const MOMENTS = moments().map(({ before, step }) => ({
  before: fieldOf(sceneAfter(reactor, { match: before, events: [] }, 0)),
  scene: sceneAfter(reactor, step, 0),
  state: step.match.state,
}));
const { standard } = reactor.content;

function watched({ units, charges, destroyed }: Field) {
  return {
    charged: new Set(charges.map((charge) => charge.reactor)),
    destroyed: new Set(destroyed),
    units: units.map(({ figure, fallen }) => [figure?.hex, figure?.facing, figure?.hp, fallen]),
  };
}

test('events alone bring the Caskets and the reactors to where the next view has them', () => {
  for (const { before, scene } of MOMENTS) {
    const final = fieldOf(scene);
    expect(watched(scene.events.reduce((field, event) => advance(field, event, final), before))).toEqual(
      watched(final),
    );
  }
});

test('every event can be acted out with sound drawings, and is told', () => {
  const drawings = new Map();
  const sentences = MOMENTS.flatMap(({ before, scene }) =>
    scene.events.map((event) => {
      const after = advance(before, event, fieldOf(scene));
      const props = [...pictureOf(after, {}), ...(beatOf(event, before, after).extras ?? [])];
      for (const { art } of props) drawings.set(art.key, art);
      return props.every(({ x, y }) => Number.isFinite(x + y)) ? (describeEvent(event, scene) ?? '') : 'NaN';
    }),
  );
  expect(sentences.filter((text) => /undefined|NaN|null|\{/.test(text))).toEqual([]);
  expect(sentences).toContainEqual(expect.stringMatching(/blows reactor/));
  for (const art of drawings.values()) expectWellFormed(art.svg(), art.width, art.height);
});

test('the hidden route is drawn for the Defender only at the end, and in an open replay all along', () => {
  const isDrawn = (field: Field): boolean => pictureOf(field, {}).some(({ key }) => key.startsWith('trail'));
  const walked = MOMENTS.map(({ state }) => state).filter(
    ({ mission, caskets }) => mission === 'duel' && caskets.some(({ trail }) => trail[1]?.hidden),
  );
  expect(new Set(walked.map(({ ending }) => ending === null)).size).toBe(2);
  for (const state of walked) {
    expect([isDrawn(fieldFor(state, 'defender')), isDrawn(fieldFor(state, 'open'))]).toEqual([
      state.ending !== null,
      true,
    ]);
  }
});

test('every card has a drawing and a name, and its text gives its figures', () => {
  const cards = Object.keys(standard.cards);
  expect(cards.filter((card) => !EMBLEM_NAMES.includes(card) || cardName(card) === card)).toEqual([]);
  expect(cardText(standard, 'sunlance')).toBe(
    '3 energy: 10 damage, up to 8 hexes. Precise: needs 3 less on the dice. Costs you 2 HP.',
  );
});
