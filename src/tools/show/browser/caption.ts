import { byId, fill } from './dom';
import type { Step } from './steps';
import type { Story } from './story';

/** Says which move this is and, in a sentence, what happens at this step. */
export function drawCaption(story: Story, step: Step): void {
  const { turn, turnNumber, isQuestion } = step;
  fill('turn', turn ? `Turn ${turnNumber} of ${story.turns.length}` : 'The deal');
  fill('command', turn ? `${turn.mover}: ${turn.command}` : '');
  fill('caption', sentenceFor(story, step));
  byId('caption').classList.toggle('question', isQuestion);
}

function sentenceFor({ classes }: Story, { turn, call, state, isQuestion }: Step): string {
  if (!turn) return 'Press → to follow the first move call by call, or ↓ to see whole moves.';
  if (!call) return isQuestion ? 'Safe or risky?' : `${turn.outcome} ${state.ending ?? ''}`.trim();

  const [objectClass, owner] = [call.objectClass, call.owner].map((index) => classes[index]?.name);
  const called = `${call.isThroughSuper ? 'super.' : ''}${call.method}()`;
  const situation = `${called} is called on an object of class ${objectClass}.`;
  return `${situation} ${isQuestion ? 'Whose method runs?' : `The method of ${owner} runs.`}`;
}
