import { describe, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import type { Shared } from '../../../packages/rules/src/games/caverns/index.ts';
import { button, Friend, press, SCREENS, startGame } from '../support/index.ts';
import { expectAllInReach, expectClear, tap } from './reach.ts';
import { command, hostCaverns, target } from './turns.ts';
import { useUnhurriedSite } from './unhurried-site.ts';

const NAMES = ['Bartholomäus', 'Wilhelmine', 'Cy', 'Maximiliane', 'Eberhard'];
const MINE = [
  'deathblow',
  'cleave',
  'stab-and-grab',
  'ugly',
  'mixed-signals',
  'critical-miss',
  'human-shield',
  'counter-strike',
];
const THEIRS = ['deathblow', 'cleave', 'jab', 'jab'];
const BELT = ['haste', 'potion', 'elixir', 'fire-flask', 'iron-skin', 'tyrants-crown'];

const SWARM = {
  number: 8,
  encounter: 'hivemind',
  event: 'scavenger',
  creatures: [999, 999],
  initiative: [1, 2, 3, 4, 5, 0],
  deals: [[1, 2, 3, 4, 5, 0]],
  hands: [MINE, ...NAMES.map(() => THEIRS)],
  items: [
    BELT,
    ['haste', 'might', 'potion', 'elixir', 'whetstone', 'satchel', 'golden-egg'],
    ['haste'],
    ['haste', 'troll-heart'],
    [],
    ['haste'],
  ],
  life: [85, 100, 100, 35, 100, 100],
  prestige: [-13, 22, 10, 0, 21, 17],
  favour: [2, 0, 1, 0, 0, 3],
};
const FOG = {
  number: 9,
  encounter: 'hydra',
  event: 'fog-of-war',
  hands: [MINE, ...NAMES.slice(1).map(() => THEIRS)],
  items: [BELT, [], [], [], []],
  life: [85, 100, 0, 100, 100],
  prestige: [12, 22, 10, 0, 21],
};
const LAST_STAND = {
  number: 8,
  encounter: 'barrier-magus',
  encounters: ['ogre'],
  event: 'light-touch',
  relic: 'reapers-bell',
  creatures: [10, 10],
  hands: [MINE, ...NAMES.slice(2).map(() => THEIRS)],
  items: [[...BELT, 'reapers-bell'], [], [], []],
  life: [85, 100, 100, 100],
  prestige: [12, 22, 10, 0],
};

const MAZE = { passage: 'dial', hands: [MINE, THEIRS, THEIRS], items: [BELT, BELT, []], prestige: [12, 22, -10] };

const site = useUnhurriedSite(SWARM, FOG, LAST_STAND, MAZE);
const PATIENCE_MS = 600_000;

/** Ada's page, and the friends who sit after her. */
class Party {
  constructor(
    readonly page: Page,
    readonly friends: readonly Friend[],
  ) {}

  static async of(seats: number, language: string, choose?: (page: Page) => Promise<void>): Promise<Party> {
    const page = await site.open('phone');
    const code = await hostCaverns(page);
    await choose?.(page);
    const friends = [];
    for (const name of NAMES.slice(0, seats - 1)) friends.push(await Friend.join(site, code, name));
    await page
      .getByText(NAMES[seats - 2])
      .first()
      .waitFor();
    await startGame(page);
    await press(button(page, 'Menu'));
    await page.getByLabel('Language').selectOption(language);
    await page.locator(`html[lang="${language}"]`).waitFor();
    await page.keyboard.press('Escape');
    return new Party(page, friends);
  }

  get shared(): Shared {
    return this.friends[0].match.shared as Shared;
  }

  async move(seat: number, ...moves: string[]): Promise<void> {
    const friend = this.friends[seat - 1];
    for (const move of moves) {
      const step = Math.max(...this.friends.map(({ connection }) => connection.snapshot?.match?.shared.step ?? 0));
      await friend.until(({ match }) => match?.waiting.includes(seat) && match.shared.step >= step);
      const answer = await friend.connection.move([move]);
      if (!answer.ok) throw new Error(answer.message);
    }
  }

  /** Ada taps these controls, and confirms. */
  async play(...controls: string[]): Promise<void> {
    await this.page.locator('.cv-board:not([data-busy]) .cv-dock[data-asked]').waitFor();
    for (const control of [...controls, '[data-confirms]']) await tap(this.page, control);
    await this.page.locator('[data-confirms]').waitFor({ state: 'detached' });
    // The move shows before the server has it, and the board is busy until the answer.
    await this.page.locator('.cv-board:not([data-busy])').waitFor();
  }

  /** Waits until Ada is asked this, on her page and in what her friends are told. */
  async at(prompt: string): Promise<void> {
    await this.page
      .locator(`.cv-board[data-prompt="${prompt}"]:not([data-busy]) :is([data-asked], .cv-story)`)
      .waitFor({ state: 'attached' });
    const step = Number(await this.page.locator('.cv-board').getAttribute('data-step'));
    await Promise.all(this.friends.map((friend) => friend.until(({ match }) => match?.shared.step === step)));
  }

  async passAll(): Promise<void> {
    const { waiting } = this.shared;
    await press(command(this.page, 'pass'));
    for (const seat of waiting.filter(Boolean)) await this.move(seat, 'pass');
  }

  /** Says how many controls were reached. */
  async check(prompt: string): Promise<number> {
    await this.at(prompt);
    return expectAllInReach(this.page, this.shared);
  }

  async look(): Promise<void> {
    for (const screen of SCREENS) {
      await this.page.setViewportSize(screen);
      await expectClear(this.page);
    }
  }
}

async function withQuest(page: Page): Promise<void> {
  await press(page.getByRole('switch', { name: /Quest/ }));
  await page.getByRole('switch', { name: /Quest/, checked: true }).waitFor();
}

describe.each(['en', 'de'])('in %s, on four screens, every target is reached and nothing is covered', (language) => {
  test(
    'six heroes, five of them hasty, and a traveller against eight creatures',
    async () => {
      const party = await Party.of(6, language, withQuest);
      await party.move(1, 'use might');
      for (const seat of [1, 2, 3, 5]) await party.move(seat, 'use haste', 'set deathblow c1', 'set cleave c2');
      await party.move(4, 'set jab c1');
      expect(await party.check('set')).toBe(32);

      await party.play('[data-item="haste"]');
      await party.play('[data-card="deathblow"]', '[data-target="creature 1"]');
      await party.play('[data-card="cleave"]', '[data-target="creature 2"]');
      expect(await party.check('before')).toBe(14);
      await party.passAll();
      expect(await party.check('after')).toBe(12);
      expect(await party.page.locator('.cv-blow strong').allInnerTexts()).toEqual(
        expect.arrayContaining(['100', '50', '210']),
      );
      await party.passAll();
      expect(await party.check('attack')).toBe(3);
    },
    PATIENCE_MS,
  );

  test(
    'the fog, with a bluff and a challenge',
    async () => {
      const party = await Party.of(5, language, withQuest);
      const { page } = party;
      for (const seat of [1, 3, 4]) await party.move(seat, 'set jab as slash c1');
      await party.at('set');
      for (const control of ['[data-card="cleave"]', '[data-command="bluff"]']) await tap(page, control);
      await target(page, 'as hew').waitFor();
      await party.look();
      await party.play('[data-target="as hew"]', '[data-target="creature 2"]');
      await party.at('before');
      await party.passAll();
      expect(await party.check('after')).toBe(6);
    },
    PATIENCE_MS,
  );

  test(
    'a barrier, the bell and the camp',
    async () => {
      const party = await Party.of(4, language);
      for (const seat of [1, 2, 3]) await party.move(seat, 'set jab');
      await party.play('[data-card="cleave"]');
      await party.at('before');
      await party.passAll();
      await party.at('after');
      await party.look();
      await party.passAll();
      expect(await party.check('choose')).toBeGreaterThan(2);
      await party.play('[data-option="p1"]');
      expect(await party.check('camp')).toBeGreaterThan(8);
    },
    PATIENCE_MS,
  );

  test(
    'a vote in an adventure',
    async () => {
      const party = await Party.of(3, language, async (page) => {
        await press(page.getByRole('radio', { name: 'The Brass Maze' }));
        await page.getByRole('radio', { name: 'The Brass Maze', checked: true }).waitFor();
      });
      expect(await party.check('choose')).toBeGreaterThan(2);
    },
    PATIENCE_MS,
  );
});

test(
  'with the font size doubled, the text of the board doubles, and all is still in reach',
  async () => {
    const party = await Party.of(4, 'de');
    const { page } = party;
    for (const seat of [1, 2, 3]) await party.move(seat, 'set jab');
    await party.at('set');
    const sizes = (): Promise<number[]> =>
      page.evaluate(() =>
        ['.cv-prompt', '.cv-banner p', '.cv-tag bdi', '.cv-life b', '.cv-hand .cv-face b', '.cv-buttons button'].map(
          (part) => Number.parseFloat(getComputedStyle(document.querySelector(part)!).fontSize),
        ),
      );
    const before = await sizes();
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    const growth = (await sizes()).map((size, index) => size / before[index]);
    expect(Math.min(...growth)).toBeGreaterThan(1.7);
    await party.check('set');
  },
  PATIENCE_MS,
);
