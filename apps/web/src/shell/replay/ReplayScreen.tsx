import type { MatchExport, TableInfo } from '@foolsgold/protocol';
import { keptDeal, keptReceipt } from '@foolsgold/protocol/client';
import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { audit } from '../ending/audit.ts';
import { Fairness, isFault } from '../ending/Fairness.tsx';
import { fetchRecord, rulesFor } from '../ending/record.ts';
import { useFetched } from '../fetched.ts';
import type { GamePage } from '../game-page.ts';
import { Notice } from '../Notice.tsx';
import { storage } from '../storage.ts';
import { Unfetched } from '../Unfetched.tsx';
import { WithGame } from '../WithGame.tsx';
import { Player } from './Player.tsx';
import { timelineOf } from './timeline.ts';
import { t } from './words.ts';

interface ReplayScreenProps {
  readonly id: string;
  readonly step?: number | undefined;
  readonly table?: TableInfo;
  /** The viewer's seat at that table. */
  readonly seat?: Seat | null;
}

interface AuditedProps extends ReplayScreenProps {
  readonly page: GamePage;
  readonly record: MatchExport;
}

function Audited({ id, step = 0, table, seat, page, record }: AuditedProps): VNode {
  const fetched = useFetched(id, async () => {
    const rules = await rulesFor(page, record);
    const receipt = keptReceipt(storage, id);
    const verdict = { id, record, receipt, finding: audit(rules, record, { receipt, deal: keptDeal(storage, id) }) };
    // A record that fails its receipt is still worth watching, as long as its moves are legal.
    const legal = !isFault(verdict.finding) || audit(rules, record, {}) !== 'illegal';
    return { verdict, timeline: legal && timelineOf(rules, id, record) };
  });
  if (fetched.state !== 'done') return <Unfetched fetched={fetched} />;
  const { verdict, timeline } = fetched.value;
  const own = seat ?? verdict.receipt?.seat;
  if (timeline) return <Player {...{ page, timeline, verdict, record, step, table, own }} />;
  return (
    <Notice title={t('damaged')}>
      <Fairness verdict={verdict} />
    </Notice>
  );
}

export function ReplayScreen(props: ReplayScreenProps): VNode {
  const fetched = useFetched(props.id, () => fetchRecord(props.id));
  if (fetched.state !== 'done') return <Unfetched fetched={fetched} />;
  const record = fetched.value;
  return (
    <WithGame id={record.game} mods={record.mods}>
      {(page) => <Audited {...props} page={page} record={record} />}
    </WithGame>
  );
}
