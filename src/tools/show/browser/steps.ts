import type { CallLine, State, Story, Turn } from './story';

/** One stop on the way through a game: the deal, a call, or the outcome of a move. */
export interface Step {
  /** 0 for the deal. */
  readonly turnNumber: number;
  readonly turn?: Turn;
  /** The index of the call in its turn. One past the last call stands for the outcome. */
  readonly index: number;
  readonly call?: CallLine;
  readonly state: State;
  /** Whether the answer is still hidden. */
  readonly isQuestion: boolean;
}

/** With `ask`, a question goes before each polymorphic call and before the outcome of each play. */
export function stepsOf(story: Story, ask: boolean): [Step, ...Step[]] {
  const moves = story.turns.flatMap((turn, earlier) => {
    const before = story.turns[earlier - 1]?.after ?? story.deal;
    const stop = { turnNumber: earlier + 1, turn, state: before, isQuestion: false };
    const asked = (step: Step, isWorthAsking: boolean): Step[] =>
      ask && isWorthAsking ? [{ ...step, state: before, isQuestion: true }, step] : [step];
    return [
      ...turn.calls.flatMap((call, index) =>
        asked({ ...stop, index, call }, story.classes[call.objectClass]?.superclass !== null),
      ),
      ...asked({ ...stop, index: turn.calls.length, state: turn.after }, turn.isPlay),
    ];
  });
  return [{ turnNumber: 0, index: 0, state: story.deal, isQuestion: false }, ...moves];
}

/** The address of a step, such as `#turn=3&step=2&ask=answered`. */
export function addressOf({ turnNumber, index, isQuestion }: Step, ask: boolean): string {
  const asking = isQuestion ? '&ask=open' : '&ask=answered';
  return `#turn=${turnNumber}&step=${index + 1}${ask ? asking : ''}`;
}

/** The step at an address. One that the game does not have gives the nearest before it. */
export function stepAt(address: URLSearchParams, steps: readonly [Step, ...Step[]]): Step {
  const turn = Number(address.get('turn'));
  const index = Number(address.get('step') ?? 1) - 1;
  const upTo = steps.filter(
    (step) => step.turnNumber < turn || (step.turnNumber === turn && step.index <= index),
  );
  const question = upTo.at(-2);
  const isOpen = address.get('ask') === 'open' && question?.isQuestion;
  return (isOpen ? question : upTo.at(-1)) ?? steps[0];
}
