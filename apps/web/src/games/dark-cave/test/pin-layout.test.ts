import { seededHead, startMatch } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { expect, test } from '@jest/globals';
import { contains } from '../../../stage/geometry.ts';
import { toScreen } from '../../../stage/lens.ts';
import { stancesOf } from '../cave/crowd.ts';
import { claimsRoom, layOutPins } from '../table/pin-layout.ts';

test("wherever a phone's camera stands, a far goal's beacon and its claims cover no dwarf", () => {
  const { board } = startMatch(darkCave, seededHead(darkCave, 4, 'pins')).state;
  const stances = stancesOf(board, 0);
  const covering = (figures) => {
    let count = 0;
    for (let x = -400; x <= 400; x += 40) {
      for (let y = -320; y <= 320; y += 40) {
        const lens = { x, y, zoom: 0.4, width: 360, height: 280 };
        const boxes = layOutPins(lens, board, [], figures)
          .filter(({ beyond }) => beyond)
          .flatMap(({ box, claims }) => (claims ? [box, claimsRoom(box, claims)] : [box]));
        count += Number(boxes.some((box) => stances.some((stance) => contains(box, toScreen(lens, stance)))));
      }
    }
    return count;
  };
  expect(covering([])).toBeGreaterThan(10);
  expect(covering(stances)).toBe(0);
});
