import { type Hex, type Move, outlookOf, reactor, whyNot } from '@foolsgold/rules/reactor';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Controls } from '../../../shell/game-page.ts';
import { playSound } from '../../../shell/sound.ts';
import { sounds } from '../hall/sounds.ts';
import type { HallScene } from '../scene.ts';
import { type Choice, isTaught, type Offer, readLesson, type Situation, type Tool } from './choice.ts';
import { offerOf } from './offer.ts';
import { toolsOf } from './tools.ts';

/** Why the last tap did nothing: one of the rules' refusals, or of the page's own. */
export interface Reason {
  readonly refused: string;
  readonly facts: Readonly<Record<string, string | number>>;
}

export interface Play {
  /** Missing for a spectator. */
  readonly situation: Situation | undefined;
  /** Missing while there is nothing to decide. */
  readonly offer: Offer | undefined;
  readonly choice: Choice;
  readonly reason: Reason | undefined;
  readonly sending: boolean;
  readonly mayPass: boolean;
  readonly choose: (choice: Choice) => void;
  /** A second tap on the same hex confirms it. */
  readonly tapHex: (hex: Hex) => void;
  readonly tapCard: (index: number) => void;
  readonly tapTool: (tool: Tool) => void;
  readonly confirm: () => void;
  readonly pass: () => void;
}

const PASS: Move = { type: 'pass' };
const NOTHING: Choice = {};

export function usePlay(
  scene: HallScene,
  controls: Controls | null,
  lesson: readonly string[] | null,
  caughtUp: boolean,
): Play {
  const { seat, shared, own } = scene;
  const situation = useMemo(
    () => (seat === null || !own ? undefined : { ...outlookOf({ seat, shared, own }), lesson: readLesson(lesson) }),
    [seat, shared, own, lesson],
  );
  // A choice outlasts what others do during the set-up, and nothing after it.
  const moment = `${scene.id} ${shared.stage} ${shared.stage === 'play' ? scene.events.length : ''} ${lesson?.join()}`;
  const [held, hold] = useState<{ moment: string; choice: Choice; reason?: Reason | undefined }>();
  const [sending, setSending] = useState(false);
  const inFlight = useRef(false);
  const { choice = NOTHING, reason } = held?.moment === moment ? held : {};
  const isOpen = controls !== null && caughtUp;
  const offer = useMemo(
    () => (situation && isOpen ? offerOf(situation, choice) : undefined),
    [situation, isOpen, choice],
  );

  function choose(next: Choice): void {
    if (!offer || inFlight.current) return;
    playSound(sounds.pick);
    hold({ moment, choice: next });
  }
  function decline(why: Reason | undefined): void {
    playSound(sounds.refuse);
    hold({ moment, choice, reason: why ?? { refused: 'not-taught', facts: {} } });
  }
  function send(moves: readonly Move[]): void {
    if (!controls || moves.length === 0 || inFlight.current) return;
    setSending((inFlight.current = true));
    void controls.move(moves.map((move) => reactor.makeMove(move))).finally(() => {
      hold(undefined);
      setSending((inFlight.current = false));
    });
  }
  function confirm(): void {
    if (offer?.step === 'start' && offer.spot) choose({ start: offer.spot.hex });
    else send(offer?.moves ?? []);
  }
  function whyNotThere(hex: Hex): Reason | undefined {
    if (!situation || lesson) return undefined;
    if (offer?.step === 'scan') return whyNot(situation, { type: 'scan', hex });
    return { refused: offer?.step === 'walk' ? 'unreachable' : 'not-lit', facts: {} };
  }

  return {
    situation,
    offer,
    choice,
    reason,
    sending,
    mayPass: offer !== undefined && situation !== undefined && shared.question !== null && isTaught(situation, PASS),
    choose,
    confirm,
    pass: () => send([PASS]),
    tapHex(hex) {
      if (offer?.spot?.hex === hex) confirm();
      else if (offer?.spots.some((spot) => spot.hex === hex)) choose({ ...choice, hex });
      else if (offer) decline(whyNotThere(hex));
    },
    tapCard(index) {
      const { tool, cards = [] } = choice;
      const others = cards.filter((each) => each !== index);
      if (shared.stage !== 'play') return;
      if (tool === 'end') choose({ tool, cards: others.length < cards.length ? others : [...cards, index] });
      else choose({ tool: tool === 'plant' ? tool : undefined, cards: others.length < cards.length ? [] : [index] });
    },
    tapTool(tool) {
      const state = situation && offer && toolsOf(situation).find((each) => each.tool === tool);
      if (state?.isUsable) choose(choice.tool === tool ? NOTHING : { tool });
      else if (state) decline(state.refusal);
    },
  };
}
