import type { TableInfo } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { makeRoute } from '../address.ts';
import { QrCode, ShareLink } from '../frame/ShareLink.tsx';
import { Icon } from '../Icon.tsx';
import { linkTo } from '../route.ts';
import { language } from '../words.ts';
import { t } from './words.ts';
import './invite.css';

interface InviteProps {
  readonly table: TableInfo;
}

function tableLink({ code, link }: TableInfo): string {
  return linkTo({ at: 'table', code }, link);
}

/** A chat can preview this one, in the language of whoever shares it. */
function sharedLink(table: TableInfo): string {
  const { tag } = language.value;
  return tableLink(table).replace(/#.*/, `?t=${table.code}${tag === 'en' ? '' : `&l=${tag}`}`);
}

/** In two halves, which are easier to read out and to type. */
export function Code({ code }: { readonly code: string }): VNode {
  const half = Math.ceil(code.length / 2);
  return (
    <span class="table-code" translate={false}>
      {code.slice(0, half)}
      <span>{code.slice(half)}</span>
    </span>
  );
}

/** All that someone across the room needs to get in. */
export function Poster({ table }: InviteProps): VNode {
  const link = tableLink(table);
  const address = link.replace(/^https?:\/\/|\/?#.*$/g, '');
  return (
    <div class="poster">
      <QrCode link={link} />
      <div>
        <p class="hint">{t('invite-code')}</p>
        <Code code={table.code} />
        <p class={table.locked ? 'hint problem' : 'hint'}>
          {table.locked ? t('invite-locked') : t('invite-how', { address })}
        </p>
      </div>
    </div>
  );
}

export function Invite({ table }: InviteProps): VNode {
  return (
    <div class="invite">
      <Poster table={table} />
      <ShareLink link={sharedLink(table)} />
    </div>
  );
}

export function BigScreenLink({ table: { code } }: InviteProps): VNode {
  return (
    <a class="menu-item" href={makeRoute({ at: 'table', code, view: 'screen' })} target="_blank">
      <Icon name="screen" />
      <span>
        {t('big-screen')}
        <span class="hint">{t('big-screen-why')}</span>
      </span>
    </a>
  );
}
