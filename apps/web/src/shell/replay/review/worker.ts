// Answers one question about a match, and is then ended by the page.
import './no-eval.ts';
import { type Question, type Report, review, type ReviewedRecord } from '@foolsgold/bots/review';

export interface Asked {
  readonly record: ReviewedRecord;
  readonly question: Question;
}

export type Answer = Report | 'done' | 'failed';

/** Progress alone is told in steps of at least this. */
const STEP = 0.02;

function answer(message: Answer): void {
  postMessage(message);
}

addEventListener('message', ({ data: { record, question } }: MessageEvent<Asked>) => {
  try {
    let told = 0;
    for (const report of review(record, question)) {
      if (Object.keys(report).length === 1 && report.progress < told + STEP) continue;
      told = report.progress;
      answer(report);
    }
    answer('done');
  } catch (error) {
    console.error(error);
    answer('failed');
  }
});
