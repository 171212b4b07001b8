import type { VNode } from 'preact';
import { Choice } from '../Choice.tsx';
import type { GamePage } from '../game-page.ts';
import { Sheet } from '../Sheet.tsx';
import { type SessionProps, tell } from '../table/session.ts';
import { t } from './words.ts';

/** A mod's game has no words for its questions, and shows their names. */
function wordsFor({ questionWords }: GamePage, question: string, answer?: string): string {
  const key = answer === undefined ? question : `${question}.${answer}`;
  if (questionWords?.has(key)) return questionWords(key as never);
  return answer === 'bot' ? t('bot-decides') : (answer ?? question).replaceAll('-', ' ');
}

export function StandingSheet({ session, onClose }: SessionProps & { readonly onClose: () => void }): VNode {
  const { table, you, page } = session;
  const left = new Map(Object.entries(you.standing ?? {}));
  return (
    <Sheet title={t('standing')} onClose={onClose}>
      <div class="stack">
        <p class="hint">{t('standing-why')}</p>
        {table.questions?.map(({ name, answers }) => (
          <div key={name} class="standing">
            <Choice<string | null>
              label={wordsFor(page, name)}
              value={left.get(name) ?? null}
              options={[
                { value: null, label: t('ask-me') },
                ...answers.map((value) => ({ value, label: wordsFor(page, name, value) })),
              ]}
              onChange={(answer) => tell(session, { type: 'standing', question: name, answer })}
            />
          </div>
        ))}
      </div>
    </Sheet>
  );
}
