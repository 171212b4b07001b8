import { expect, test } from '@jest/globals';
import { advance, attempt, beginCourse, type Course } from '../tutorial/course.ts';
import { rules } from './played.ts';

const lesson = (moves: string[], replies: string[] = []) => ({ text: () => '', moves, replies });
const given = { hands: [['EW', 'NS'], ['NS']], deck: ['ES', 'ES', 'ES'] };
const begin = (...lessons: ReturnType<typeof lesson>[]): Course =>
  beginCourse(rules, { given, rivals: ['Bo'], lessons });

test("a lesson takes its own move in any spelling, then the rivals' replies one by one", () => {
  let course = begin(lesson(['lay EW 1,0', 'end'], ['1 discard NS', '1 end']), lesson([]));
  course = attempt(attempt(course, 'LAY we 1,0') as Course, 'end') as Course;
  expect(course).toMatchObject({ index: 0, moves: [], match: { length: 2 } });
  course = advance(advance(course));
  expect(course).toMatchObject({ index: 0, replies: [], match: { length: 4 } });
  expect(advance(course).index).toBe(1);
});

test('another legal move is off the script, and an illegal one gets the reason that the rules give', () => {
  const course = begin(lesson(['lay EW 1,0']));
  expect(attempt(course, 'lay EW -1,0')).toMatchObject({ code: 'off-script' });
  expect(attempt(course, 'lay EW 0,0')).toMatchObject({ code: 'cell-taken' });
  expect(attempt(begin(lesson([])), 'lay EW 1,0')).toMatchObject({ code: 'off-script' });
});

test('a reply that the rules refuse names itself', () => {
  expect(() => advance(begin(lesson([], ['1 end'])))).toThrow('"1 end" is refused');
});

test('a course comes back to any place from its count of steps, and stops at its end', () => {
  const lessons = [lesson([]), lesson(['lay EW 1,0', 'end'], ['1 discard NS', '1 end']), lesson([])];
  const resumed = (steps: number): Course => beginCourse(rules, { given, rivals: ['Bo'], lessons }, steps);
  let course = begin(...lessons);
  while (course.index < lessons.length) {
    expect(resumed(course.steps)).toEqual(course);
    course = course.moves[0] ? (attempt(course, course.moves[0]) as Course) : advance(course);
  }
  expect([course.steps, resumed(1e9), resumed(NaN).steps]).toEqual([7, course, 0]);
});
