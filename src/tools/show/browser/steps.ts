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
  const asked = (step: Step, isAsked = false): Step[] =>
    ask && isAsked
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
        asked({ ...stop, index, call }, isWorthAsking(story, call, turn.calls[index - 1])),
      ),
      ...asked({ ...stop, index: turn.calls.length }, turn.move?.isPlay),
    ];
  });
  return [{ ...plain, turnNumber: 0, index: 0 }, ...later];
}

/** The same question is not asked twice in a row. */
function isWorthAsking({ classes }: Story, call: PageCall, previous?: PageCall): boolean {
  const isRepeat =
    previous?.label === call.label && previous.who === call.who && previous.depth === call.depth;
  return !isRepeat && (call.isBorrowed || classes[call.objectClass]?.superclass !== null);
}

/** The calls of this turn that have ended before this step, by their indexes. */
export function endedAt(step: Step): number[] {
  const calls = callsKnownAt(step);
  // As long as the outcome of a play is hidden, the calls that lead to it are still running.
  const depths = [...calls.map(({ depth }) => depth), step.hidesOutcome ? Infinity : 0];
  const now = Math.min(step.index, calls.length);
  return [...calls.keys()].filter((at) =>
    depths.slice(at + 1, now + 1).some((depth) => depth <= (depths[at] ?? 0)),
  );
}

/** A call's label as it is written in the program. The usual one may name the class whose body runs. */
export function labelAsWritten(story: Story, call: PageCall): string {
  const { name, form } = memberOf(story, call) ?? {};
  if (call.superFrom !== null) return form === 'constructor' ? 'super' : `super.${name}`;
  return call.isBorrowed ? (name ?? '') : call.label;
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
