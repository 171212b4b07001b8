import { goldIn, type Role } from '@foolsgold/rules/saboteur';
import type { ComponentChildren, VNode } from 'preact';
import { Icon, IconButton } from '../../../shell/Icon.tsx';
import { roleHidden } from '../../../shell/preferences.ts';
import { explained, type Explanation } from '../../../stage/explaining.ts';
import { contains, grown } from '../../../stage/geometry.ts';
import { sightOf } from '../../../stage/lens.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { cellPoint } from '../../tunnels/grid.ts';
import { ZoomButtons } from '../../tunnels/table/ZoomButtons.tsx';
import { cardBackArt } from '../art/index.ts';
import { castLine, explainRole, purseLine } from '../words/explanations.ts';
import { roleValues } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import type { BoardPartProps } from './context.ts';
import { Emblem, Token } from './Figures.tsx';
import './status.css';

function RoleLine({ role }: { readonly role: Role }): VNode {
  const hidden = roleHidden.value;
  const values = roleValues(role);
  return (
    <button
      type="button"
      class="sb-role"
      {...(!hidden && explained(explainRole(role)))}
      onClick={() => (roleHidden.value = !hidden)}
    >
      {hidden ? <Icon name="eye-off" /> : <Emblem key={role} role={role} />}
      <span class="visually-hidden">{hidden ? t('role.show') : t('role.hide', values)}</span>
      <b aria-hidden="true">{hidden ? t('role.hidden') : values.role}</b>
      <small aria-hidden="true">{hidden ? t('role.peek') : values.aim}</small>
    </button>
  );
}

interface FigureProps extends BoardPartProps {
  readonly name: string;
  readonly explanation: Explanation;
  readonly onTap?: (() => void) | undefined;
  readonly children: ComponentChildren;
}

function Figure({ context, name, explanation, onTap, children }: FigureProps): VNode {
  return (
    <button
      type="button"
      class="sb-figure"
      data-figure={name}
      data-opens={onTap && ''}
      {...explained(explanation)}
      onClick={onTap ?? ((event) => context.explain(explanation, event.currentTarget))}
    >
      <span class="visually-hidden">{explanation.title}</span>
      <span aria-hidden="true">{children}</span>
    </button>
  );
}

/** The button that zooms out to the whole mine. It appears only while part of the mine is off screen. */
function Overview({ context: { shown, show } }: BoardPartProps): VNode | null {
  const { camera } = show.stage;
  const sight = grown(sightOf(camera.goal), 1);
  const isWhole = Object.keys({ ...shown.tiles, ...shown.goals }).every((cell) => contains(sight, cellPoint(cell)));
  if (camera.lens.value.width === 0 || isWhole) return null;
  return <IconButton icon="frame" label={t('overview')} onClick={() => show.look()} />;
}

/** The viewer's role and aim, the round, the pile and the viewer's gold. */
export function Status({ context, onLookBack }: BoardPartProps & { readonly onLookBack: () => void }): VNode {
  const { scene, shown, show } = context;
  const { round, options, results, pileSize: size } = shown;
  const looksBack = results.length > 0;
  const roundTitle = t(looksBack ? 'round.look-back' : 'round', { round, rounds: options.rounds });
  const gold = scene.own && goldIn(scene.own.purse);
  return (
    <div class="sb-status">
      {scene.own ? <RoleLine role={scene.own.role} /> : <p class="sb-cast">{castLine(shown)}</p>}
      <Overview context={context} />
      <ZoomButtons camera={show.stage.camera} />
      <Figure
        context={context}
        name="round"
        explanation={{ title: roundTitle, lines: [t('round.does'), castLine(shown)] }}
        onTap={looksBack ? onLookBack : undefined}
      >
        <small>{t('round.short')}</small>
        <b>{`${round}/${options.rounds}`}</b>
      </Figure>
      <Figure context={context} name="pile" explanation={{ title: t('pile', { size }), lines: [t('pile.does')] }}>
        <Picture class="tn-face" of={cardBackArt} args={[]} />
        <b data-low={size < shown.tools.length || undefined}>{size}</b>
      </Figure>
      {gold !== null && (
        <Figure
          context={context}
          name="gold"
          explanation={{ title: roleHidden.value ? t('role.hidden') : t('purse', { gold }), lines: [purseLine(shown)] }}
        >
          <Token name="gold" />
          <b>{roleHidden.value ? '?' : gold}</b>
        </Figure>
      )}
    </div>
  );
}
