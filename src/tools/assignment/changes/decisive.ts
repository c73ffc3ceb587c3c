// Games in which a change decides the result, so that no answer to another task gets them right.
import { COLORS } from '../../../solution/card';
import { POSITIONS } from '../../../solution/hand';
import type { Command } from '../../../solution/commands';
import { BadInput, Words } from '../../replay/words';
import type { GameController } from '../../replay/game-controller';
import type { Random } from '../../players/random';
import { PLAIN_RULES } from '../../replay/ruleset';
import type { Script } from '../../replay/script';
import { carelessMove, generateDeck, sensibleMove } from '../games/generate';
import type { Change, Misreading } from './change';
import { ColorGroup } from './group';
import { TellGroup } from './tell-group';

const EVERY_CARD = new ColorGroup(COLORS);

/** A turn in which nothing happens: a hint that is always right, and teaches nothing. */
export const PASS = new TellGroup(EVERY_CARD, EVERY_CARD.sides[0], POSITIONS);

/** A program may skip a new line, count it as an empty turn, or take it for a mistake. */
const MISREADINGS: readonly Misreading[] = [
  () => undefined,
  () => PASS,
  () => new TellGroup(EVERY_CARD, '', []),
];

/** `rivals` are the changes that a neighbour may have been given. */
export function decisiveGame(
  change: Change,
  rivals: readonly Change[],
  random: Random,
  isLevelOne: boolean,
): Script {
  // Level 1 compares no risk. And a program may print a game that is not over by its own rules.
  const answerOf = ({ result }: GameController): string =>
    `${result.turn} ${result.cards} ${isLevelOne || result.riskyPlays}`;
  const misreadings = [...MISREADINGS, ...change.misreadings(isLevelOne)];
  for (;;) {
    let script = randomGame(change, random, !isLevelOne);
    const game = change.play(script);
    if (game.result.riskyPlays > 0 === isLevelOne) continue;
    const isSame = (other: GameController | undefined): boolean =>
      other !== undefined && answerOf(other) === answerOf(game);
    const twinIn = (tried: Script): GameController | undefined =>
      misreadings.map((one) => misplayed(tried, change, one)).find(isSame) ??
      rivals.map((rival) => playedBy(rival, tried)).find(isSame);
    let twin = twinIn(script);
    while (twin && !twin.isOver) {
      script = { ...script, moves: [...script.moves, ...movesToTheEnd(twin, random)] };
      twin = twinIn(script);
    }
    if (!twin) return script;
  }
}

function movesToTheEnd(game: GameController, random: Random): Command[] {
  const moves: Command[] = [];
  while (!game.isOver) {
    const cmd = carelessMove(game, random);
    moves.push(cmd);
    game.takeTurn(cmd);
  }
  return moves;
}

function randomGame(change: Change, random: Random, mayGamble: boolean): Script {
  const deck = generateDeck(random);
  const game = change.deal(deck);
  const turns = 4 + random.below(40);
  const moves: Command[] = [];
  while (!game.isOver) {
    const cmd =
      moves.length < turns
        ? (change.suggest(game, random, mayGamble) ?? sensibleMove(game, random, mayGamble))
        : random.pick(
            [change.blunder(game, random), undefined].map(
              (one) => one ?? carelessMove(game, random),
            ),
          );
    moves.push(cmd);
    game.takeTurn(cmd);
  }
  while (random.below(4) === 0) moves.push(carelessMove(game, random));
  return { deck, moves };
}

/** The game by the plain rules, with each new line misread. */
function misplayed({ deck, moves }: Script, change: Change, misread: Misreading): GameController {
  const game = PLAIN_RULES.deal(deck);
  for (const cmd of moves) {
    if (game.isOver) break;
    const line = String(cmd);
    const made = change.readNewMove(new Words(line))
      ? misread(line, game.currentPlayer.query())
      : cmd;
    if (made) game.takeTurn(made);
  }
  return game;
}

/** Missing if the rival cannot even read the game. */
function playedBy(rival: Change, { deck, moves }: Script): GameController | undefined {
  try {
    return rival.play({ deck, moves: moves.map((cmd) => rival.readMove(String(cmd))) });
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}
