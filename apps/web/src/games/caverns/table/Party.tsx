import type { Seat } from '@foolsgold/rules';
import { type Blow, FULL_LIFE, type Hero, type Traveller } from '@foolsgold/rules/caverns';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../../shell/Icon.tsx';
import { explained } from '../../../stage/explaining.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { graveArt, heroArt, heroColour, travellerArt } from '../art/index.ts';
import { cardsOnTable, leaderOf, lineUp, threatTo } from '../scene.ts';
import { explainBlow, explainSeat, explainTraveller } from '../words/explanations.ts';
import { thingName } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import { aiming, type BoardPartProps } from './context.ts';
import { Change, Count, Emblem, Face, Spoken } from './Figures.tsx';
import { useWidthInEms } from './use-width.ts';
import './party.css';

/** In ems: the width that a card needs to be tapped and read, and that a head needs beside it. */
const CARD = 2.85;
const HEAD = 2.75;
/** In ems: the width that life and prestige need, each with its sign. */
const VITALS = 4.4;
/** In ems: the width of a small sign under a hero's name, and the most that the signs take. */
const SIGN = 1;
const MOST_SIGNS = 7.5;
/** A hero with Haste sets two cards. Any more are counter strikes, which take the place of spent cards. */
const MOST_CARDS = 2;
const MARKS = { friend: 'friend', foe: 'foe', unsure: 'query' } as const;

function SetCard({ context: { scene, picker, explain }, blow }: BoardPartProps & { readonly blow: Blow }): VNode {
  const { id, face, card, damage, kills, foiled, marks, landed } = blow;
  const known = (scene.open ?? scene.own)?.set[id];
  const explanation = explainBlow(scene, blow, known);
  const target = `blow ${id}` as const;
  const sign = foiled ?? (kills ? 'kill' : marks.at(-1));
  return (
    <button
      type="button"
      class="cv-blow"
      data-face={face}
      data-kills={kills || undefined}
      data-spent={landed || foiled !== null || undefined}
      {...explained(explanation)}
      {...aiming(picker, target)}
      // A card lies over its owner, so while players are lit, a tap on it means the owner.
      onClick={({ currentTarget }) =>
        picker.aim(target) || picker.aim(`seat ${blow.seat}`) || explain(explanation, currentTarget)
      }
    >
      <Spoken text={explanation.title} />
      <Face key={face} card={card} />
      {card !== null && (
        <strong aria-hidden="true" data-long={damage >= 100 || undefined}>
          {damage}
        </strong>
      )}
      {card === null && known && <Emblem id={known.card} />}
      {sign && <Emblem id={sign} />}
    </button>
  );
}

function Threat({ damage }: { readonly damage: number }): VNode | null {
  return damage > 0 ? (
    <span class="cv-threat" aria-hidden="true">
      <Count of="damage">−{damage}</Count>
    </span>
  ) : null;
}

function Vitals({
  life,
  most,
  children,
}: {
  readonly life: number;
  readonly most: number;
  readonly children?: VNode;
}): VNode {
  return (
    <>
      <span class="cv-bar" data-low={life <= 0.3 * most || undefined}>
        <i style={{ width: `${(100 * life) / most}%` }} />
      </span>
      <span class="cv-vitals">
        <Count of="life">{life}</Count>
        {children}
      </span>
      <Change value={life} of="life" />
    </>
  );
}

interface MemberProps extends BoardPartProps {
  readonly seat: Seat;
  readonly hero: Hero;
  readonly cards: readonly Blow[];
  /** In ems. */
  readonly width: number;
}

function Member({ context, seat, hero, cards, width }: MemberProps): VNode {
  const { scene, shown, picker, openSeat } = context;
  const { figure, life, prestige, items, effects, favour } = hero;
  const explanation = explainSeat(scene, shown, seat);
  const things = [...effects.map(({ id }) => id), ...items];
  const fitting = Math.floor((Math.min(width, MOST_SIGNS) - (favour > 0 ? 1.2 : 0)) / SIGN);
  const signs = things.length > fitting ? things.slice(0, Math.max(0, fitting - 1)) : things;
  const place = shown.initiative.indexOf(seat) + 1;
  const { mark, away, program } = scene.players[seat] ?? {};
  const target = `seat ${seat}` as const;
  const thinking = shown.prompt?.type === 'set' && shown.waiting.includes(seat);
  return (
    <li
      style={{ '--at': lineUp(shown).indexOf(seat), '--hero': heroColour(figure) }}
      data-mine={seat === scene.seat || undefined}
      data-fallen={life <= 0 || undefined}
    >
      <div class="cv-slot" data-thinking={thinking || undefined}>
        {cards.map((blow) => (
          <SetCard key={blow.id} context={context} blow={blow} />
        ))}
      </div>
      <span class="cv-bust" aria-hidden="true">
        {life > 0 ? <Picture key={figure} of={heroArt} args={[figure]} /> : <Picture of={graveArt} args={[]} />}
        {life > 0 && place > 0 && shown.encounter && <b>{place}</b>}
        {leaderOf(shown) === seat && <Emblem id="leader" />}
        {(away || mark || program) && <Icon name={mark ? MARKS[mark] : away ? 'clock' : 'bot'} />}
        <Threat damage={threatTo(shown, seat)} />
      </span>
      <button
        type="button"
        class="cv-member"
        {...explained({ ...explanation, lines: [...explanation.lines, ...things.map(thingName)] })}
        {...aiming(picker, target)}
        onClick={() => picker.aim(target) || openSeat(seat)}
      >
        <Spoken text={`${explanation.title}. ${explanation.lines[0]}`} />
        <span class="cv-tag" aria-hidden="true">
          <bdi>{seat === scene.seat ? t('you') : explanation.title}</bdi>
          <Vitals life={life} most={FULL_LIFE}>
            <Count of="prestige">{prestige}</Count>
          </Vitals>
          <Change value={prestige} of="prestige" />
          <span class="cv-kit">
            {favour > 0 && <Count of="favour">{favour}</Count>}
            {signs.map((id, index) => (
              <span key={index} data-active={index < effects.length || undefined}>
                <Emblem id={id} />
              </span>
            ))}
            {signs.length < things.length && <small>+{things.length - signs.length}</small>}
          </span>
        </span>
      </button>
    </li>
  );
}

function Companion({
  context: { shown, explain },
  traveller,
}: BoardPartProps & { readonly traveller: Traveller }): VNode {
  const { life, most, look } = traveller;
  const explanation = explainTraveller(shown);
  return (
    <li style={{ '--at': shown.heroes.length, '--hero': 'var(--ink-soft)' }} data-fallen={life <= 0 || undefined}>
      <span class="cv-bust" aria-hidden="true">
        {life > 0 ? <Picture of={travellerArt} args={[look]} /> : <Picture of={graveArt} args={[]} />}
        <Threat damage={threatTo(shown, 'traveller')} />
      </span>
      <button
        type="button"
        class="cv-member"
        {...explained(explanation)}
        onClick={({ currentTarget }) => explain(explanation, currentTarget)}
      >
        <Spoken text={`${explanation.title}. ${explanation.lines[0]}`} />
        <span class="cv-tag" aria-hidden="true">
          <bdi>{explanation.title}</bdi>
          <Vitals life={life} most={most} />
          <span class="cv-kit" />
        </span>
      </button>
    </li>
  );
}

/** Where a hero's cards lie: beside the head, in a row above it, or one above the other. */
function layoutOf(column: number, cards: number): 'beside' | 'above' | 'piled' {
  if (column >= HEAD + cards * CARD) return 'beside';
  return cards === 1 || column >= cards * CARD ? 'above' : 'piled';
}

/** The party from left to right in the order of its blows, each under the card that it has set: that row is the stack. */
export function Party({ context }: BoardPartProps): VNode {
  const { scene, shown, show } = context;
  const { heroes, traveller } = shown;
  const list = useRef<HTMLUListElement>(null);
  const count = heroes.length + (traveller ? 1 : 0);
  const share = useWidthInEms(list) / count;
  const width = Math.max(HEAD, share);
  const onTable = cardsOnTable(scene, shown, show.told.value);
  const cards = heroes.map((_, seat) => {
    const own = onTable.filter((blow) => blow.seat === seat);
    return own.filter(({ landed }, index) => !landed || index >= own.length - MOST_CARDS);
  });
  // Reserve room for two cards as soon as anyone has Haste, so that the layout does not jump when they are set.
  const isHasty = heroes.some(({ effects }) => effects.some(({ id }) => id === 'haste'));
  const most = Math.max(isHasty ? MOST_CARDS : 1, ...cards.map(({ length }) => length));
  return (
    <ul
      class="cv-party plain"
      ref={list}
      aria-label={t('party')}
      style={{ '--count': count, '--cards': most, '--width': width }}
      data-narrow={width < VITALS || undefined}
      data-scrolls={share < HEAD || undefined}
      data-layout={layoutOf(width, most)}
    >
      {heroes.map((hero, seat) => (
        <Member
          key={`${scene.id} ${seat}`}
          context={context}
          seat={seat}
          hero={hero}
          cards={cards[seat] ?? []}
          width={width}
        />
      ))}
      {traveller && <Companion key={scene.id} context={context} traveller={traveller} />}
    </ul>
  );
}
