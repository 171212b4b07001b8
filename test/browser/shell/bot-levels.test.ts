import { expect, test } from '@jest/globals';
import { atBoard, button, expectText, hostTable, press, useSite, visit } from '../support/index.ts';

const site = useSite();

test('the strength that is chosen on the front page is asked of the server, and offered again in a lobby', async () => {
  const page = await site.open('phone');
  for (const [level, botKind] of [
    ['Easy', 'steady'],
    ['Hard', 'deep'],
  ]) {
    await page.getByLabel('Strength of the bots').selectOption(level);
    const asked = page.waitForRequest(
      (request) => request.url().endsWith('/api/tables') && request.method() === 'POST',
    );
    await press(button(page, 'Play against bots'));
    expect((await asked).postDataJSON()).toMatchObject({ botKind });
    await atBoard(page);
    await visit(page, '#/');
  }

  await page.reload();
  await hostTable(page, 'Ada');
  const choice = page.getByLabel('How well the bot plays');
  expect(await choice.locator('option').allTextContents()).toEqual(['Easy', 'Normal', 'Hard']);
  await press(button(page, 'Add a bot'));
  await expectText(page, 'bot · hard');
});
