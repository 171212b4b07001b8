import { DEVICES, launchChromium } from '../../browser/support/chromium.ts';
import { atBoard, button, codeOf, endMatch, expectText, hostTable, press } from '../../browser/support/steps.ts';

/** Changes every preference on the page at `url`, finishes one match and leaves a lobby open. Returns what it stored. */
export async function fillBrowser(url) {
  const browser = await launchChromium(['--disable-3d-apis']);
  try {
    const page = await browser.newPage({ ...DEVICES.phone, locale: 'de-DE' });
    await page.goto(url);
    await page.locator('.language select').selectOption('en');
    const lobby = await hostTable(page, 'Åda');
    await page.goto(url);
    await press(button(page, 'Play against bots'));
    await atBoard(page);
    await press(button(page, 'Menu'));
    for (const name of ['Sound', 'Vibrate on my turn', 'Less motion']) await press(page.getByRole('switch', { name }));
    await press(button(page, 'Close'));
    await press(page.getByRole('button', { name: /hide/i }));
    await endMatch(page);
    await expectText(page, 'Deal verified');
    const finished = codeOf(page);
    await page.goto(url);
    await press(page.getByRole('radio', { name: 'Caverns' }));
    const localStorage = await page.evaluate(() => Object.fromEntries(Object.entries(window.localStorage)));
    return { at: Date.now(), lobby, finished, localStorage };
  } finally {
    await browser.close();
  }
}
