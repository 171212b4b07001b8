import type { VNode } from 'preact';
import { type Command, Commands, confirming } from '../../games/tabletop/choosing/Commands.tsx';
import { nameOf } from '../../games/tabletop/players.ts';
import type { Scene } from '../game-page.ts';
import { Icon, IconButton } from '../Icon.tsx';
import { roleHidden } from '../preferences.ts';
import { listOf } from '../words.ts';
import type { Input, Offer } from './chooser.ts';
import type { Piece } from './labels.ts';
import { type Picker, pickable, wants } from './picking.ts';
import { Art, CardBack, CardFace, explainedPiece } from './Pieces.tsx';
import { t } from './words.ts';
import './dock.css';

/** More than this many go into a menu. */
const MOST_BRANCHES = 12;
const MOST_NAMED = 3;

function RoleCard({ role }: { readonly role: Piece }): VNode {
  const isHidden = roleHidden.value;
  return (
    <button type="button" class="pl-role" aria-pressed={isHidden} onClick={() => (roleHidden.value = !isHidden)}>
      <span class="pl-role-art">{isHidden ? <CardBack /> : <Art svg={role.svg} />}</span>
      <span>
        <b>{isHidden ? t('your-role') : role.name}</b> <small>{isHidden ? t('hidden') : role.does}</small>
      </span>
      <Icon name={isHidden ? 'eye-off' : 'eye'} />
      <span class="visually-hidden">{t('hide')}</span>
    </button>
  );
}

function Hand({ cards, picker }: { readonly cards: readonly Piece[]; readonly picker: Picker }): VNode {
  const isAsked = wants(picker, 'card');
  const isFaceDown = roleHidden.value && !isAsked;
  return (
    <ul class="plain pl-hand" aria-label={t('hand')} tabIndex={isFaceDown ? 0 : undefined}>
      {cards.map((piece, index) => (
        <li key={index}>
          {isFaceDown ? (
            <span class="pl-card" role="img" aria-label={t('face-down')}>
              <CardBack />
            </span>
          ) : (
            <button
              type="button"
              class="pl-card"
              data-card={isAsked ? piece.key : undefined}
              {...explainedPiece(piece)}
              {...pickable(picker, {
                id: `hand ${index}`,
                key: `card ${piece.key}`,
                name: piece.name,
                does: piece.does,
              })}
            >
              <CardFace piece={piece} />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** What to tap next, or what the selection comes to. */
function detailOf(picker: Picker, { open, previewed, lit, branches }: Offer): string {
  const { picked } = picker.selection;
  const [only] = picked;
  if (picker.objection) return t('not-offered', picker.objection.refusal.facts);
  if (previewed?.preview) return previewed.preview;
  if (!only && previewed) return previewed.button;
  if (!only) {
    const [kind, other] = (['seat', 'card', 'spot'] as const).filter((each) => wants(picker, each));
    return kind ? t(other ? 'tap.any' : kind === 'seat' ? 'tap.seat' : 'tap.card') : '';
  }
  const names = listOf(picked.map(({ name }) => name));
  const [needed = 0, ...others] = new Set(open.map(({ taps }) => taps.length));
  if (others.length === 0 && needed > picked.length) return t('so-far', { count: picked.length, needed, names });
  const isWhole = picked.length === 1 && (lit.size === 0 || branches.length > 0);
  return isWhole && only.does ? `${only.name}: ${only.does}` : names;
}

function commandsOf({ selection }: Picker, { branches, previewed, open }: Offer): Command<Input>[] {
  if (selection.move !== undefined && previewed) return [confirming(t('confirm'))];
  if (branches.length === 0) {
    // The buttons to come are shown beforehand, so that nothing jumps.
    const labels = [...new Set(open.map(({ button }) => button))];
    return labels.length > 2 ? [] : labels.map((label) => ({ name: label, label, input: undefined, tone: 'primary' }));
  }
  if (branches.length > MOST_BRANCHES) return [];
  return branches.map(({ text, label, input }) => ({
    name: text,
    label,
    input,
    ...(input.type === 'send' && { sends: 'preview', tone: 'primary' }),
  }));
}

function Buttons({ picker, offer }: { readonly picker: Picker; readonly offer: Offer }): VNode {
  const { picked, start } = picker.selection;
  const { branches } = offer;
  return (
    <>
      {branches.length > MOST_BRANCHES && (
        // The menu stays while its arrow keys are used, and a press of its button takes the choice.
        <form
          class="pl-menu row"
          key={start.join(' ')}
          onSubmit={(event) => {
            event.preventDefault();
            const branch = branches[event.currentTarget.querySelector('select')?.selectedIndex ?? 0];
            if (branch) picker.act(branch.input);
          }}
        >
          <select class="field" aria-label={t('moves')}>
            {branches.map(({ text, label }) => (
              <option key={text}>{label}</option>
            ))}
          </select>
          <button class="button">{t('next')}</button>
        </form>
      )}
      <Commands
        class="pl-moves"
        picker={picker}
        commands={commandsOf(picker, offer)}
        hasPicked={picked.length + start.length > 0}
      />
    </>
  );
}

function awaited(scene: Scene): string {
  const { waiting, outcome } = scene;
  if (outcome) return t('over');
  return waiting.length > MOST_NAMED
    ? t('waiting-many', { count: waiting.length })
    : t('waiting', { names: listOf(waiting.map((seat) => nameOf(scene, seat))) });
}

interface DockProps {
  readonly scene: Scene;
  readonly role: Piece | undefined;
  readonly hand: readonly Piece[];
  readonly prompt: string;
  readonly picker: Picker;
  /** Nothing while there is nothing to claim. */
  readonly onClaim: (() => void) | undefined;
}

/** What is under the thumb: the role, the question with its buttons, and the hand. */
export function Dock({ scene, role, hand, prompt, picker, onClaim }: DockProps): VNode {
  const { offer, selection } = picker;
  const isChoosing = offer && (selection.picked.length > 0 || selection.move !== undefined);
  return (
    <div class="pl-dock" data-asked={offer && ''} data-watching={scene.seat === null || undefined}>
      {role && <RoleCard role={role} />}
      <div class="pl-ask">
        <p class="pl-prompt" role="status">
          <b>{offer ? prompt : awaited(scene)}</b>{' '}
          <span class={picker.objection && 'problem'}>{offer && detailOf(picker, offer)}</span>
        </p>
        {onClaim && !isChoosing && <IconButton icon="claim" label={t('claims')} onClick={onClaim} />}
        {offer && <Buttons picker={picker} offer={offer} />}
      </div>
      {hand.length > 0 && <Hand cards={hand} picker={picker} />}
    </div>
  );
}
