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
  /** Whether nothing may tell yet how the play of this turn ends. */
  readonly hidesOutcome?: boolean;
}

/** With `ask`, a question goes before each polymorphic call and before the outcome of each play. */
export function stepsOf(story: Story, ask: boolean): [Step, ...Step[]] {
  const plain = { isQuestion: false, isAnswer: false };
  const asked = (step: Step, isWorthAsking = false): Step[] =>
    ask && isWorthAsking
      ? [
          { ...step, isQuestion: true },
          { ...step, isAnswer: true, hidesOutcome: step.call && step.hidesOutcome },
        ]
      : [step];
  const later = story.turns.flatMap((turn, earlier) => {
    const hidesOutcome = ask && turn.move?.isPlay;
    const stop = { ...plain, turnNumber: earlier + 1, turn, hidesOutcome };
    return [
      ...callsKnownAt(stop).flatMap((call, index) =>
        asked({ ...stop, index, call }, story.classes[call.objectClass]?.superclass !== null),
      ),
      ...asked({ ...stop, index: turn.calls.length }, turn.move?.isPlay),
    ];
  });
  return [{ ...plain, turnNumber: 0, index: 0 }, ...later];
}

/** What the board calls in a play, such as `Table.put`, would give the outcome away. */
export function callsKnownAt({
  turn,
  hidesOutcome,
}: Pick<Step, 'turn' | 'hidesOutcome'>): readonly PageCall[] {
  const calls = turn?.calls ?? [];
  return hidesOutcome
    ? calls.slice(0, calls.findIndex(({ label }) => label === 'Board.play') + 1)
    : calls;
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
