import type { Result } from '../board/result';
import { Replay } from './replay';
import { type Problem, type ScriptListener, ScriptReader } from './script-reader';

/** Replays all the games in a text. Bad input is returned as problems, never thrown. */
export function replay(text: string): { results: Result[]; problems: Problem[] } {
  const results: Result[] = [];
  const problems = readText(text, new Replay((result) => results.push(result)));
  return { results, problems };
}

export function readText(text: string, listener: ScriptListener): Problem[] {
  const problems: Problem[] = [];
  const reader = new ScriptReader(listener, (problem) => problems.push(problem));
  for (const line of text.split(/\r\n?|\n/)) reader.read(line);
  reader.end();
  return problems;
}
