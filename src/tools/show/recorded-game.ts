import type { Result } from '../../solution/board/result';
import type { View } from '../../solution/board/view';
import type { Command } from '../../solution/commands/command';
import { GameController } from '../../solution/game-controller';
import { Player } from '../../solution/players/player';
import type { CreatePlayer } from '../../solution/replay';
import { ScriptedGame } from '../replay/scripted-game';
import type { Script } from '../replay/script';
import type { Strategy } from '../players/computer-player';
import type { MadeMove } from '../players/live-game';
import { computerMovesOf, seatTwo } from '../players/simulation';
import type { Catalog } from './catalog';
import { withNewPlayers } from './new-players';
import { type Call, Recorder } from './recorder';

/** Who plays: players that follow the script, or a strategy that takes only its deck. */
export type Seating = { readonly createPlayer: CreatePlayer } | { readonly strategy: Strategy };

export interface RecordedTurn extends MadeMove {
  readonly turn: number;
  readonly mover: string;
  readonly calls: readonly Call[];
}

type Moves = Iterator<MadeMove> | AsyncIterator<MadeMove>;

/** One game under the recorder. */
export class RecordedGame {
  readonly players: readonly [Player, Player];
  /** The two who are seated, and any that they hold. */
  readonly #allPlayers: readonly Player[];
  readonly #game: GameController;
  readonly #moves: Moves;
  readonly #catalog: Catalog;

  constructor(script: Script, seating: Seating, catalog: Catalog) {
    const [{ game, moves }, allPlayers] = withNewPlayers(() => begin(script, seating));
    this.#game = game;
    this.#moves = moves;
    this.#allPlayers = allPlayers;
    this.players = [this.#game.currentPlayer, this.#game.nextPlayer];
    this.#catalog = catalog;
  }

  get result(): Result {
    return this.#game.result;
  }

  /** What the first player and the second see, whatever their own query() may say. */
  get views(): [View, View] {
    const [first, second] = this.players;
    return [Player.prototype.query.call(first), Player.prototype.query.call(second)];
  }

  async *turns(): AsyncGenerator<RecordedTurn> {
    const recorder = new Recorder(this.#catalog);
    try {
      for (const player of this.#allPlayers) recorder.watch(player);
      for (;;) {
        const { value: next, calls } = await recorder.record(async () => this.#moves.next());
        if (next.done) return;
        yield { turn: this.result.turn, mover: this.#game.nextPlayer.name, ...next.value, calls };
      }
    } finally {
      recorder.close();
    }
  }
}

function begin({ deck, moves }: Script, seating: Seating): { game: GameController; moves: Moves } {
  if ('strategy' in seating) {
    const game = seatTwo(seating.strategy, deck);
    return { game, moves: computerMovesOf(game) };
  }
  const { game } = new ScriptedGame(deck, seating.createPlayer, () => undefined);
  return { game, moves: scriptedMovesOf(game, moves) };
}

function* scriptedMovesOf(game: GameController, moves: readonly Command[]): Generator<MadeMove> {
  for (const cmd of moves) {
    if (!game.isOver) yield { cmd, outcome: game.takeTurn(cmd) };
  }
}
