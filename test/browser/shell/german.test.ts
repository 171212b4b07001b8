import { expect, test } from '@jest/globals';
import { atBoard, button, expectAccessible, expectFitting, expectText, press, useSite } from '../support/index.ts';

const site = useSite();

test('a German browser is spoken to in German, is told that a model translated it, and can switch in play', async () => {
  site.tolerate(/status of 404/);
  const page = await site.open('phone', { locale: 'de-AT' });
  await expectText(page, 'KI-übersetzt');
  expect(await page.getAttribute('html', 'lang')).toBe('de');
  await page.getByLabel('Tischcode').fill('BBBBBB');
  await press(button(page, 'Beitreten'));
  await expectText(page, 'Es gibt keinen Tisch mit diesem Code.');
  await expectAccessible(page);
  await expectFitting(page);

  await press(button(page, 'Gegen Bots spielen'));
  await atBoard(page);
  await page.getByRole('button', { name: /Du arbeitest für/ }).waitFor();
  await press(button(page, 'Menü'));
  await expectFitting(page);
  await page.getByLabel('Sprache').selectOption('en');
  await press(button(page, 'Close'));
  await page.getByRole('button', { name: /You work for/ }).waitFor();
  await page.reload();
  await button(page, 'Menu').waitFor();
  expect(await page.getAttribute('html', 'lang')).toBe('en');
});
