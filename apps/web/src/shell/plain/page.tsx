import type { ModScript } from '@foolsgold/protocol';
import type { Game } from '@foolsgold/rules';
import type { GameMod, Label } from '@foolsgold/rules/mod';
import type { TableReader } from '@foolsgold/rules/mod-host';
import type { VNode } from 'preact';
import './plain.css';
import { Glossary } from '../../games/tabletop/HelpParts.tsx';
import type { GamePage, Scene } from '../game-page.ts';
import { modWords } from '../mods/catalogue.ts';
import { Board, type Plain } from './Board.tsx';
import { pieceOf, sayLabel, wordOf } from './labels.ts';
import { Options } from './Options.tsx';
import { Face } from './Pieces.tsx';
import { Reveal } from './Reveal.tsx';
import { entryOf } from './Sheets.tsx';
import { readerOf } from './spread.ts';
import { plainSentence, saidOr, tellingOf } from './telling.ts';
import { t } from './words.ts';

function Help({ mod: { help, credit, table } }: { readonly mod: GameMod }): VNode {
  const paragraphs = help === undefined ? [t('no-help')] : modWords(help).split(/\n\s*\n/);
  return (
    <div class="stack">
      {paragraphs.map((text, index) => (
        <p key={index}>{text}</p>
      ))}
      {table && <Glossary entries={Object.keys(table.pieces).map((key) => entryOf(pieceOf(table, key)))} />}
      {credit && <p class="hint">{modWords(credit)}</p>}
    </div>
  );
}

/** A page for any game: the table that it describes, or else one that is made from its views and its moves. */
export function plainPage(rules: Game, mod: GameMod, script: ModScript | undefined): GamePage {
  const { table } = mod;
  function said(scene: Scene, ask: (reader: TableReader) => Label | undefined): string | undefined {
    const label = table && ask(readerOf(table, scene));
    return table && label && sayLabel(table, label, tellingOf(scene).names);
  }
  const plain: Plain = {
    rules,
    mod,
    script,
    describeEvent(event, scene) {
      const bare = plainSentence(event, tellingOf(scene));
      if (table?.tell) return saidOr(() => said(scene, (reader) => reader.tell(event)), bare);
      return mod.describeEvent ? saidOr(() => mod.describeEvent?.(event, tellingOf(scene)), bare) : bare;
    },
    describeClaim(claim, scene) {
      const bare = `${typeof claim.about === 'number' ? scene.players[claim.about]?.name : claim.about}: ${claim.says}`;
      const say = (): string | undefined =>
        said(scene, (reader) => reader.claim(claim)) ?? mod.describeClaim?.(claim, tellingOf(scene));
      return saidOr(say, bare) ?? bare;
    },
  };
  return {
    ...plain,
    Board: (props) => <Board {...props} plain={plain} />,
    Options: (props) => <Options {...props} rules={rules} table={table} />,
    Help: () => <Help mod={mod} />,
    Reveal: ({ scene }) => <Reveal modded={plain} scene={scene} />,
    portrait: (seat) => <Face seat={seat} />,
    describeRefusal: (code, facts) => wordOf(table, code, facts),
    tutorial: { given: {}, rivals: [], lessons: [] },
    advisor: () =>
      Promise.resolve({
        name: 'hint',
        move: ({ view }, chance) => rules.advise?.(view, chance) ?? chance.pick(rules.moves(view)),
        speak: () => [],
      }),
  };
}
