import type { Page } from '@foolsgold/rules/caverns';
import type { VNode } from 'preact';
import { listOf } from '../../../shell/words.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { type Command, Commands, confirming } from '../../tabletop/choosing/Commands.tsx';
import { nameOf } from '../../tabletop/players.ts';
import { figureArt, travellerArt } from '../art/index.ts';
import type { Input } from '../play/choosing.ts';
import { languageOf, textOf } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import type { BoardPartProps } from './context.ts';
import { Headlines } from './News.tsx';
import './story.css';

/** A page of an adventure, and the vote on where to go from it. */
export function Story({ context, page }: BoardPartProps & { readonly page: Page }): VNode {
  const { scene, shown, picker } = context;
  const { offer, selection } = picker;
  const voting = page.choices.length > 0;
  const chosen = selection.source?.type === 'option' ? selection.source.id : scene.own?.choice;
  const command: Command<Input> = voting
    ? { ...confirming(t('vote')), ...(!offer?.move && { input: undefined }) }
    : { name: 'ready', label: t('read-on'), input: { type: 'ready' }, sends: 'at-once', tone: 'primary' };
  const option = (id: string, text: string, lang?: string): VNode => (
    <button
      key={id}
      type="button"
      lang={lang}
      data-option={id}
      aria-pressed={chosen === id}
      disabled={!offer}
      onClick={() => picker.act({ type: 'pick', source: { type: 'option', id } })}
    >
      {text}
    </button>
  );
  return (
    <section class="cv-story" aria-labelledby="cv-story-title">
      <div class="cv-scroll" key={page.title.en} tabIndex={0} role="group" aria-labelledby="cv-story-title">
        {shown.traveller?.life && !voting ? (
          <Picture of={travellerArt} args={[shown.traveller.look]} />
        ) : (
          <Picture of={figureArt} args={['crossroads']} />
        )}
        <small>{shown.story && textOf(shown.story.title)}</small>
        <h2 id="cv-story-title" lang={languageOf(page.title)}>
          {textOf(page.title)}
        </h2>
        <p lang={languageOf(page.text)}>{textOf(page.text)}</p>
      </div>
      <div class="cv-ways">
        <div class="cv-lately" aria-hidden="true">
          <Headlines context={context} most={2} />
        </div>
        {page.choices.map((choice, index) => option(String(index + 1), textOf(choice), languageOf(choice)))}
        <div class="cv-buttons">
          {voting && offer && option('abstain', t('abstain'))}
          {offer ? (
            <Commands class="cv-turning" picker={picker} commands={[command]} />
          ) : (
            <p>{t('waiting', { names: listOf(shown.waiting.map((seat) => nameOf(scene, seat))) })}</p>
          )}
        </div>
      </div>
    </section>
  );
}
