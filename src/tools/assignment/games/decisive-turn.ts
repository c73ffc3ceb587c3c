import { describeResult, explainedGames, LEGEND, narratingPlayer } from '../../replay/explained';
import { PLAIN_RULES, type Ruleset } from '../../replay/ruleset';
import { type Script, textOf } from '../../replay/script';
import { readGamesIn } from '../../replay/script-reader';
import { scriptsIn } from '../../replay/scripts';
import { type Excerpt, MAX_LINES } from '../check/describe-failure';
import { firstDifference, type Judgement, linesOf } from '../check/verdict';

const MAX_EXPLAINED_TURNS = 2;

/** Picks out the game that went wrong, marks the turn that decides it, and explains that turn. */
export function decisiveExcerpt(
  { input, expected, actual }: Judgement,
  rules = PLAIN_RULES,
): Excerpt {
  const scripts = scriptsIn(input, rules);
  const finished = scripts.filter((script) => rules.play(script).isOver);
  const at = firstDifference(expected, actual);
  const script = finished[at] ?? scripts.at(-1) ?? { deck: [], moves: [] };
  const turns = decisiveTurns(script, rules, finished[at] ? actual[at] : undefined);

  // An earlier game may be the cause, so a short input is shown whole.
  const isShort = scripts.length === 1 || linesOf(input).length <= MAX_LINES.input;
  const shown = isShort ? scripts : [script];
  const before = shown.slice(0, shown.indexOf(script)).flatMap((game) => linesOf(textOf(game)));
  const remark = turns.length === 1 ? 'the decisive turn' : 'one of these turns decides';
  return {
    title: isShort ? 'Input' : `Input: game ${scripts.indexOf(script) + 1} of ${scripts.length}`,
    lines: shown.flatMap((game) => linesOf(textOf(game))),
    marks: new Map(turns.map((turn) => [before.length + turn, `turn ${turn}: ${remark}`])),
    explanation: linesOf(explainTurns(script, rules, turns.slice(-MAX_EXPLAINED_TURNS))),
  };
}

/** What --explain prints for a whole input. */
export function explain(input: string, rules: Ruleset): string {
  const texts: string[] = [];
  readGamesIn(
    input,
    explainedGames((text) => texts.push(text), rules),
    rules,
  );
  return texts.join('\n');
}

/** The turns at which the program must have parted from the reference, to print what it did. */
function decisiveTurns(script: Script, rules: Ruleset, printed = ''): number[] {
  const right = rules.play(script).result;
  const [turn, cards, riskyPlays] = (printed.match(/\d+/g) ?? []).map(Number);
  if (turn && turn < right.turn) return [turn];
  const lastTurn = right.turn > 0 ? [right.turn] : [];
  if (
    turn !== right.turn ||
    cards !== right.cards ||
    riskyPlays === undefined ||
    riskyPlays === right.riskyPlays
  )
    return lastTurn;

  // Only the risk is wrong: it missed a risky play, or it counted a play that was not risky.
  const game = rules.deal(script.deck);
  const suspects = script.moves.slice(0, right.turn).flatMap((cmd, index) => {
    const cardsBefore = game.result.cards;
    const { isRisky, mistake } = game.takeTurn(cmd);
    const isPlay = game.result.cards > cardsBefore || mistake === 'a play failed';
    return isPlay && isRisky === riskyPlays < right.riskyPlays ? [index + 1] : [];
  });
  return suspects.length > 0 ? suspects : lastTurn;
}

function explainTurns({ deck, moves }: Script, rules: Ruleset, turns: readonly number[]): string {
  const said: string[] = [];
  const game = rules.deal(
    deck,
    narratingPlayer((text) => said.push(text)),
  );
  const wanted = moves.flatMap((cmd, index) => {
    if (!game.isOver) game.takeTurn(cmd);
    const texts = said.splice(0);
    return turns.includes(index + 1) ? texts : [];
  });
  return [LEGEND, ...wanted, describeResult(game)].join('\n');
}
