import type { ModScript } from '@foolsgold/protocol';
import type { Game } from '@foolsgold/rules';
import type { GameMod } from '@foolsgold/rules/mod';
import type { VNode } from 'preact';
import type { GamePage, Scene } from '../game-page.ts';
import { modWords } from '../mods/catalogue.ts';
import { listOf } from '../words.ts';
import { Board, type Plain } from './Board.tsx';
import { Facts } from './Facts.tsx';
import { Options } from './Options.tsx';
import { Face, Seats } from './Seats.tsx';
import { plainSentence, saidOr, tellingOf } from './telling.ts';
import { t } from './words.ts';
import './plain.css';

function Reveal({ scene, perSeat }: { readonly scene: Scene; readonly perSeat: readonly string[] }): VNode {
  const { winners = [], scores = [] } = scene.outcome ?? {};
  const names = listOf(winners.map((seat) => scene.players[seat]?.name ?? ''));
  const bySeat = Array.isArray(scores) ? (scores as number[]) : undefined;
  const note = (seat: number): string =>
    [winners.includes(seat) && t('winner'), bySeat && t('score', { score: bySeat[seat] ?? 0 })]
      .filter(Boolean)
      .join(' · ');
  return (
    <div class="stack pl-reveal">
      <h2>{t('won', { count: winners.length, names })}</h2>
      {!bySeat && <Facts value={scores} />}
      <Seats scene={scene} perSeat={perSeat} lit={winners} note={note} />
    </div>
  );
}

function Help({ mod: { help, credit } }: { readonly mod: GameMod }): VNode {
  const paragraphs = help === undefined ? [t('no-help')] : modWords(help).split(/\n\s*\n/);
  return (
    <div class="stack">
      {paragraphs.map((text, index) => (
        <p key={index}>{text}</p>
      ))}
      {credit && <p class="hint">{modWords(credit)}</p>}
    </div>
  );
}

/** A page for any game, made from its views and its moves. */
export function plainPage(rules: Game, mod: GameMod, script: ModScript | undefined): GamePage {
  const plain: Plain = {
    rules,
    mod,
    script,
    describeEvent(event, scene) {
      const bare = plainSentence(event, tellingOf(scene));
      return mod.describeEvent ? saidOr(() => mod.describeEvent?.(event, tellingOf(scene)), bare) : bare;
    },
    describeClaim(claim, scene) {
      const bare = `${typeof claim.about === 'number' ? scene.players[claim.about]?.name : claim.about}: ${claim.says}`;
      return saidOr(() => mod.describeClaim?.(claim, tellingOf(scene)), bare) ?? bare;
    },
  };
  return {
    ...plain,
    Board: (props) => <Board {...props} plain={plain} />,
    Options: (props) => <Options {...props} rules={rules} />,
    Help: () => <Help mod={mod} />,
    Reveal: ({ scene }) => <Reveal scene={scene} perSeat={mod.perSeat ?? []} />,
    portrait: (seat) => <Face seat={seat} />,
    describeRefusal: () => undefined,
    tutorial: { given: {}, rivals: [], lessons: [] },
    advisor: () =>
      Promise.resolve({
        name: 'hint',
        move: ({ view }, chance) => rules.advise?.(view, chance) ?? chance.pick(rules.moves(view)),
        speak: () => [],
      }),
  };
}
