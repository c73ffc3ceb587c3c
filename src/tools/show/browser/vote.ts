// "Ask first" takes a vote, and says whether it was right.
import { byId, element } from './dom';
import type { Step } from './steps';
import type { Story } from './story';

type Verdict = 'Safe' | 'Risky' | 'It fails';

/** Makes a button of each possible answer. `answer` shows the next step, with a first sentence. */
export function offerVote(story: Story, step: Step, answer: (sentence: string) => void): void {
  if (!step.isQuestion) return;
  const offer = (choice: HTMLElement, isRight: boolean): HTMLElement => {
    choice.onclick = () =>
      answer(isRight ? 'Right. ' : `Not right: you chose "${choice.textContent}". `);
    return choice;
  };
  if (step.call) {
    for (const name of document.querySelectorAll<HTMLElement>('button.name'))
      offer(name, Number(name.dataset.index) === step.call.owner);
    return;
  }
  const choices: Verdict[] = ['Safe', 'Risky', 'It fails'];
  byId('caption').append(
    ...choices.map((one) => offer(element('button', '', one), one === verdictOn(story, step))),
  );
}

function verdictOn({ turns, game }: Story, { turn, turnNumber }: Step): Verdict {
  const [before, after] = [turns[turnNumber - 2]?.move?.after ?? game?.deal, turn?.move?.after];
  if (JSON.stringify(before?.piles) === JSON.stringify(after?.piles)) return 'It fails';
  return before?.riskyPlays === after?.riskyPlays ? 'Safe' : 'Risky';
}
