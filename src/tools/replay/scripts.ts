import type { Command } from '../../solution/commands';
import { PLAIN_RULES, type Ruleset } from './ruleset';
import type { Script } from './script';
import { type Problem, readGamesIn, type StartGame } from './script-reader';
import { ScriptedGame } from './scripted-game';

/** A game, with its number in its file and the bad input that cut it short, if any did. */
export interface FiledScript extends Script {
  readonly number: number;
  readonly problem: Problem | undefined;
}

/** Keeps each game, up to its last turn, as soon as it ends or is cut short. */
export function keepingScripts(keep: (script: FiledScript) => void, rules: Ruleset): StartGame {
  return (deck, number) => {
    const moves: Command[] = [];
    const finish = (problem?: Problem): void => keep({ deck, moves, number, problem });
    const replay = new ScriptedGame(rules.deal(deck), () => finish());
    return {
      get isOver() {
        return replay.isOver;
      },
      move(cmd) {
        if (!replay.isOver) moves.push(cmd);
        replay.move(cmd);
      },
      abandon: finish,
    };
  };
}

/** The games in a text, with any moves that come after their ends. */
export function scriptsIn(text: string, rules = PLAIN_RULES): Script[] {
  const scripts: Script[] = [];
  readGamesIn(
    text,
    (deck) => {
      const moves: Command[] = [];
      scripts.push({ deck, moves });
      return { isOver: false, move: (cmd) => moves.push(cmd) };
    },
    rules,
  );
  return scripts;
}
