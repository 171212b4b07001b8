import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { command } from '../../people/staff.ts';
import { button, expectAccessible, press, useSite } from '../support/index.ts';

const site = useSite({ MEMBERS_ONLY: 'on' });

const heading = (page: Page, name: string): Promise<void> => page.getByRole('heading', { name }).waitFor();
const openTab = (page: Page, name: string): Promise<void> =>
  page.getByRole('link', { name, exact: true }).press('Enter');
/** As when the player comes back to the window, which spares the wait for the page's next question. */
const look = (page: Page): Promise<unknown> => page.evaluate(() => dispatchEvent(new Event('focus')));

test('by keyboard, the operator comes in, invites a stranger, announces, takes a backup and bans', async () => {
  site.tolerate(/status of 403/);
  const { link } = await command(site.server.dataDir, { type: 'admin-link' });
  const admin = await site.open('laptop', { at: `#/operator/${link!.secret}` });
  await admin.getByLabel('Your name').fill('Olga');
  expect(admin.url()).not.toContain(link!.secret);
  await admin.keyboard.press('Enter');
  await heading(admin, 'Who is online');
  await openTab(admin, 'Invitations');
  await admin.getByLabel('Whom it is for').press('Enter');
  const invitation = await admin.getByRole('dialog').getByRole('textbox').inputValue();
  await admin.keyboard.press('Escape');

  const guest = await site.open('phone', { locale: 'de' });
  await heading(guest, 'Nur für Mitglieder');
  await expectAccessible(guest);
  await guest.getByLabel('Du hast eine Einladung?').fill(`Komm dazu: ${invitation}.`);
  await guest.keyboard.press('Enter');
  await guest.getByLabel('Dein Name').fill('<b>Rudi</b>');
  await guest.keyboard.press('Enter');
  await press(button(guest, 'Tisch eröffnen'));
  await guest.locator('.frame').waitFor();

  await openTab(admin, 'Server');
  await admin.getByLabel('Text').fill('Restart in five minutes');
  await admin.keyboard.press('Enter');
  await admin.getByRole('alert').getByText('Restart in five minutes').waitFor();
  await look(guest);
  await guest.getByRole('alert').getByText('Restart in five minutes').waitFor();
  const [banner, table] = await Promise.all(['.club-banner', '.frame'].map((it) => guest.locator(it).boundingBox()));
  expect(table!.y).toBeCloseTo(banner!.height, -0.5);
  await expectAccessible(admin);
  await button(admin, 'Download a backup').press('Enter');
  await admin.getByRole('dialog').getByText('holds every hand').waitFor();
  const downloading = admin.waitForEvent('download');
  await admin.getByRole('dialog').getByRole('button', { name: 'Download a backup' }).press('Enter');
  expect(await readFile(await (await downloading).path(), 'latin1')).toMatch(/^SQLite format 3/);

  await openTab(admin, 'Now');
  const rudi = admin.getByRole('button', { name: /^<b>Rudi<\/b>.*online/ });
  await rudi.waitFor();
  await expectAccessible(admin);
  await rudi.press('Enter');
  await button(admin, 'Ban…').press('Enter');
  await admin.getByLabel('Reason').waitFor();
  await admin.keyboard.type('Spam\n');
  await button(admin, 'Lift the ban').waitFor();
  await heading(guest, 'Du bist gesperrt');
  expect(await guest.locator('blockquote').textContent()).toBe('Spam');
});
