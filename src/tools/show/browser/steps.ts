import type { Member } from '../../classes/compiler/class-model';
import type { PageCall, Story, Turn } from './story';

/** One stop on the way through a story: its start, a call, or the outcome of a turn. */
export interface Step {
  /** 0 for the start. */
  readonly turnNumber: number;
  readonly turn?: Turn;
  /** The index of the call in its turn. One past the last call stands for the outcome. */
  readonly index: number;
  readonly call?: PageCall;
  /** Whether the answer is still hidden. */
  readonly isQuestion: boolean;
  /** Whether the step before it asks for what this one shows. */
  readonly isAnswer: boolean;
}

/** With `ask`, a question goes before each polymorphic call and before the outcome of each play. */
export function stepsOf(story: Story, ask: boolean): [Step, ...Step[]] {
  const plain = { isQuestion: false, isAnswer: false };
  const asked = (step: Step, isWorthAsking = false): Step[] =>
    ask && isWorthAsking
      ? [
          { ...step, isQuestion: true },
          { ...step, isAnswer: true },
        ]
      : [step];
  const later = story.turns.flatMap((turn, earlier) => {
    const stop = { ...plain, turnNumber: earlier + 1, turn };
    return [
      ...turn.calls.flatMap((call, index) =>
        asked({ ...stop, index, call }, story.classes[call.objectClass]?.superclass !== null),
      ),
      ...asked({ ...stop, index: turn.calls.length }, turn.move?.isPlay),
    ];
  });
  return [{ ...plain, turnNumber: 0, index: 0 }, ...later];
}

/** The step at a place. One that the story does not have gives the nearest before it. */
export function stepAt(
  steps: readonly [Step, ...Step[]],
  turn: number,
  index: number,
  isOpen = true,
): Step {
  const upTo = steps.filter(
    (step) => step.turnNumber < turn || (step.turnNumber === turn && step.index <= index),
  );
  return upTo.findLast(({ isAnswer }) => !(isOpen && isAnswer)) ?? steps[0];
}

export function memberOf({ classes }: Story, call: PageCall): Member | undefined {
  return classes[call.owner]?.members[call.member];
}
