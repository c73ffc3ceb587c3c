/// <reference lib="dom" />
// A worker with the compiler in it. It either answers the editors' questions, or checks one attempt at an exercise.
import { describeExplanation } from '../../classes/compiler/type-errors';
import { assess } from '../../exercises/examiner';
import { causeOf } from '../../support/cause';
import { fieldOf, isFunction } from '../../support/fields';
import type { PageData, Job, News } from '../messages';
import { Assistant } from './assistant';
import { BrowserWorkbench } from './browser-workbench';
import { Surroundings } from './surroundings';

type Opening = Pick<PageData, 'fileTexts' | 'sources'> & { readonly starter?: string };

function answerQuestions({ fileTexts, sources }: Opening): void {
  const assistant = new Assistant(fileTexts, sources);
  onmessage = ({
    data: [name, ...args],
    ports: [port],
  }: MessageEvent<[string, ...unknown[]]>): void => {
    const method = fieldOf(assistant, name);
    try {
      port?.postMessage({ answer: isFunction(method) ? method.apply(assistant, args) : undefined });
    } catch (error) {
      port?.postMessage({ failure: causeOf(error) });
    }
  };
}

/** It reads the libraries while the student is still typing. */
function awaitAttempt({ fileTexts }: Opening, starter: string): void {
  const workbench = new BrowserWorkbench(fileTexts, starter);
  workbench.compile('').getTypeChecker();
  onmessage = async ({ data: { attempt }, ports: [port] }: MessageEvent<Job>): Promise<void> => {
    const tell = (news: News): void => port?.postMessage(news);
    new Surroundings((printed) => tell({ printed }));
    if (!attempt) return;
    try {
      const { passed, notes, mistake } = await assess(attempt, workbench);
      const explanation =
        mistake && describeExplanation(attempt.exercise.starter, attempt.source, mistake);
      tell({ end: { verdict: { passed, notes, failed: mistake?.check, explanation } } });
    } catch (error) {
      tell({ end: { failure: causeOf(error) } });
    }
  };
}

onmessage = ({ data }: MessageEvent<Opening>): void =>
  data.starter ? awaitAttempt(data, data.starter) : answerQuestions(data);
