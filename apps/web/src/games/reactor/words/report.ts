import { listOf } from '../../../shell/words.ts';
import { said } from '../../../stage/explaining.ts';
import { type Blow, totalOf } from '../report/blows.ts';
import type { Happening, News } from '../report/happenings.ts';
import { type HallScene, isViewer } from '../scene.ts';
import { cardName } from './naming.ts';
import { placeOf } from './places.ts';
import { t } from './report-words.ts';
import { describeEvent, rollOf } from './story.ts';
import { sumOf, whomOf } from './sums.ts';

/** What happened, and why. */
export type Telling = readonly [what: string, why: string];

function tellBlow(scene: HallScene, { attack, terms, lost }: Blow): Telling {
  const values = { card: cardName(attack.card), whom: whomOf(scene, attack.target) };
  if (attack.result === 'miss') return [t('missed', values), t('missed.why', rollOf(scene.shared.content, attack))];
  const [damage, explained] = [lost ?? totalOf(terms), terms.length > 1];
  const what = t(lost === undefined ? 'hits' : 'hit', { ...values, damage, explained: String(explained) });
  return [what, said([explained && sumOf(terms), attack.result === 'critical' && t('critical')]).join(' ')];
}

export function tellHappening(scene: HallScene, { event, blow }: Happening): Telling {
  if (blow) return tellBlow(scene, blow);
  const whom = whomOf(scene, event.seat);
  switch (event.type) {
    case 'revealed':
      return [t('revealed', { whom, by: event.by }), ''];
    case 'caught':
      return [isViewer(scene, event.seat) ? t('caught') : (describeEvent(event, scene) ?? ''), ''];
    case 'harmed':
      return [t('harmed', { whom, by: event.by, damage: event.damage }), ''];
    case 'scanned':
      return [t('scanned', { place: placeOf(event.hex) }), ''];
    case 'detonated':
      return [t('detonated', { count: event.reactors.length, reactors: listOf(event.reactors.map(String)) }), ''];
    default:
      return [describeEvent(event, scene) ?? '', ''];
  }
}

export function tellNews(scene: HallScene, { main, reveal, blows }: News): Telling {
  const [what, why] = tellHappening(scene, main);
  const before = reveal && tellHappening(scene, reveal)[0];
  const lost = blows.reduce((sum, blow) => sum + (blow.lost ?? 0), 0);
  const isPartOfMore = lost > (main.blow?.lost ?? 0) && main.blow?.lost !== undefined;
  return [
    said([before, what]).join(' '),
    said([why, isPartOfMore && t('in-all', { lost })])
      .join(' ')
      .trim(),
  ];
}
