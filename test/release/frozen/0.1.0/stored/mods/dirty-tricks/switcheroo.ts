import type { ActionPart, Board } from '@foolsgold/rules/saboteur';
import svg from './switcheroo.svg';

const toolsToPass = ({ tools }: Board, from: number, to: number) =>
  tools[from].filter((tool) => !tools[to].includes(tool));

export const switcheroo: ActionPart<'seat'> = {
  kind: 'action',
  name: 'switcheroo',
  title: { en: 'Switcheroo', de: 'Tauschtrick' },
  does: 'Trade one of your broken tools, picked by lot, for the working one of another player.',
  svg,
  says: { 'nothing-to-pass': 'You have no broken tool that {other} has whole.' },
  aim: 'seat',
  objection(board, target, seat) {
    if (target.seat === seat) return 'own-seat';
    return toolsToPass(board, seat, target.seat).length === 0 ? 'nothing-to-pass' : undefined;
  },
  play(play, target, seat) {
    const tool = play.pickOpenly(toolsToPass(play.board, seat, target.seat));
    play.removeTool(seat, tool);
    play.addTool(target.seat, tool);
  },
};
