import type { Moment } from '../../classes/recorder/moments';
import type { PageCall, PageMember, Story, Turn } from './story';

/** One stop on the way through a story: the deal of a game, or a moment. */
export interface Step {
  /** 0 for the deal. */
  readonly turnNumber: number;
  readonly turn?: Turn;
  /** The index of the moment in its turn. */
  readonly index: number;
  readonly moment?: Moment;
  /** The method that is running. */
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
  const steps = story.turns.flatMap((turn, earlier) => {
    const hidesOutcome = ask && turn.move?.isPlay;
    const stop = { ...plain, turnNumber: earlier + 1, turn, hidesOutcome };
    const known = callsKnownAt(stop);
    return turn.moments.flatMap((moment, index) => {
      const call = known[moment.call ?? -1];
      const step = { ...stop, index, moment, call };
      if (moment.kind === 'end') return asked(step, turn.move?.isPlay);
      if (hidesOutcome && !call) return [];
      const previous = known[(moment.call ?? 0) - 1];
      return asked(step, call?.begins === index && isWorthAsking(story, call, previous));
    });
  });
  const [first, ...later] = steps;
  return first && !story.game
    ? [first, ...later]
    : [{ ...plain, turnNumber: 0, index: 0 }, ...steps];
}

/** The same question is not asked twice in a row. */
function isWorthAsking({ classes }: Story, call: PageCall, previous?: PageCall): boolean {
  const isRepeat =
    previous?.label === call.label && previous.who === call.who && previous.depth === call.depth;
  return !isRepeat && (call.isBorrowed || classes[call.objectClass]?.superclass !== null);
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

export function memberOf({ classes }: Story, call: PageCall): PageMember | undefined {
  return classes[call.owner]?.members[call.member];
}
