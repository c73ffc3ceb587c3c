// Which calls of this package's own classes teach something. Every call of a user's class is shown.
import type { ClassModel, Member } from '../classes/compiler/class-model';

const PLAYER_OR_COMMAND = /(players?|\/commands|\/try-card|\/tell-group)\.ts$/;
const STEPS = [
  'GameController.takeTurn',
  'CountingBoard.play',
  'CountingBoard.drop',
  'CountingBoard.tell',
  'Board.play',
  'Board.drop',
  'Board.tell',
  'Board.viewFrom',
  'Hand.take',
  'Hand.learn',
  'Knowledge.misfitOn',
  'Knowledge.isSafeOn',
  'Table.accepts',
  'Table.put',
];

export function isWorthShowing({ name, file }: ClassModel, member: Member): boolean {
  return PLAYER_OR_COMMAND.test(file)
    ? !member.name.startsWith('#')
    : STEPS.includes(`${name}.${member.name}`);
}
