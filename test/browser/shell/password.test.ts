import { expect, test } from '@jest/globals';
import { atLobby, button, codeOf, expectAccessible, expectText, press, takeSeat, useSite } from '../support/index.ts';

const site = useSite({ HOST_PASSWORD: 'open sesame' });

test('a host is asked for the password until it is right, and a guest is not asked', async () => {
  site.tolerate(/status of 401/);
  const ann = await site.open('phone');
  await press(button(ann, 'Host a table'));
  await ann.getByLabel('Your name').fill('Ann');
  await press(button(ann, 'Open the table'));
  const field = ann.getByLabel('Password', { exact: true });
  await field.fill('open barley');
  await field.press('Enter');
  await expectText(ann, 'That is not the password.');
  await expectAccessible(ann);
  await field.fill('open sesame');
  await press(button(ann, 'Go on'));
  await atLobby(ann);
  expect(await ann.getByRole('dialog').count()).toBe(0);
  expect(await ann.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('sesame');
  await takeSeat(await site.open('laptop', { at: `#/t/${codeOf(ann)}` }), 'Bob');
});
