// npx tsx --conditions=source packages/bots/learn/review-calibration.mjs fit|report [GAME]
// `fit` prints the temperings of src/review/reviewers.ts, and `report` the tables of docs/developers/review.md, from other matches.
import { temper } from '../src/review/tempering.ts';
import { brier, drawnIn, forecastsOf, GAMES, mean, reliability } from './review-forecasts.mjs';

const MATCHES = { fit: 320, report: 400 };
/** None is above 1: people may be harder to read than these bots, so a reading is never made bolder. */
const TRUSTS = [0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];
const MOSTS = [1, 1.5, 2, 3, 4, 6, 10];

function fit(id, matches) {
  const forecasts = matches.flat();
  const lossOf = (tempering) =>
    mean(
      forecasts.map(({ chance, prior, truth }) => -Math.log(Math.abs(1 - truth - temper(chance, prior, tempering)))),
    );
  const tried = TRUSTS.flatMap((trust) => MOSTS.map((most) => ({ trust, most, loss: lossOf({ trust, most }) })));
  console.log(id, tried.sort((a, b) => a.loss - b.loss)[0]);
}

/** How much lower one score is than another, with a 95% interval that treats a match as one observation. */
function gainOf(matches, say, sayOther) {
  const sumsOf = (speak) => matches.map((forecasts) => forecasts.length * brier(forecasts, speak));
  const [ours, theirs] = [sumsOf(say), sumsOf(sayOther)];
  const ratio = mean(ours) / mean(theirs);
  const spread = Math.sqrt(mean(ours.map((sum, index) => (sum - ratio * theirs[index]) ** 2)) / (matches.length - 1));
  return `${(100 * (1 - ratio)).toFixed(1)}% ± ${((196 * spread) / mean(theirs)).toFixed(1)}`;
}

function report(id, all) {
  const [drawn, raw, prior] = [drawnIn(id), (each) => each.chance, (each) => each.prior];
  const percent = (share) => Math.round(100 * share);
  for (const eyes of ['public', 'seat']) {
    const matches = all
      .map((forecasts) => forecasts.filter(({ isPublic }) => isPublic === (eyes === 'public')))
      .filter(({ length }) => length > 0);
    const forecasts = matches.flat();
    const scores = [prior, raw, drawn].map((say) => brier(forecasts, say).toFixed(3));
    console.log(`| ${[id, eyes, ...scores, gainOf(matches, drawn, prior)].join(' | ')} |`);
    for (const [name, say] of Object.entries({ raw, drawn })) {
      const cells = reliability(forecasts, say).map(({ count, said, was }) =>
        count === 0 ? '' : `${percent(said)} → ${percent(was)} (${count})`,
      );
      console.log(`| ${[id, eyes, name, ...cells].join(' | ')} |`);
    }
  }
}

const [task, only] = process.argv.slice(2);
const run = new Map(Object.entries({ fit, report })).get(task);
if (!run || (only && !GAMES.includes(only)))
  throw new Error(`Usage: review-calibration.mjs fit|report [${GAMES.join('|')}]`);
for (const id of only ? [only] : GAMES) run(id, forecastsOf(id, MATCHES[task], `review ${task}`));
