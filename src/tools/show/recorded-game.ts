import { Board } from '../../solution/board';
import { Hand } from '../../solution/hand';
import type { Result } from '../../solution/outcome';
import type { View } from '../../solution/view';
import type { Command } from '../../solution/commands';
import type { GameController } from '../replay/game-controller';
import { Player } from '../../solution/players';
import type { CreatePlayer } from '../../solution/replay';
import type { Lens } from '../classes/recorder/call-line';
import { restartLabels, uncounted } from '../classes/recorder/labels';
import { type Call, listen } from '../classes/recorder/probe';
import { chainOf, classOf, ownValueOf } from '../classes/recorder/running-class';
import type { Strategy } from '../players/computer-player';
import type { MadeMove } from '../players/live-game';
import { computerMovesOf, seatTwo } from '../players/simulation';
import { PLAIN_RULES, type Ruleset } from '../replay/ruleset';
import type { Script } from '../replay/script';
import { isInsideHelper } from './lens';

/** Who plays: players that follow the script, or a strategy that takes only its deck. */
export type Seating = (
  { readonly createPlayer: CreatePlayer } | { readonly strategy: Strategy }
) & {
  /** Leads an error to its line, if the class is the user's own. */
  readonly blame: (error: unknown, when?: string) => unknown;
};

export interface RecordedTurn {
  readonly turn: number;
  readonly mover: string;
  readonly command: string;
  readonly isPlay: boolean;
  /** The position of the card that left the mover's hand. */
  readonly givenUp: number | undefined;
  readonly outcome: string;
  /** If the turn failed, its calls go up to this error, and it is the last. */
  readonly error?: unknown;
}

type Moves = Iterator<MadeMove> | AsyncIterator<MadeMove>;

/** One game under the recorder. */
export class RecordedGame {
  readonly players: readonly [Player, Player];
  readonly lens: Lens = { isShown, whoIs: (call) => this.#whoIs(call) };
  readonly #game: GameController;
  readonly #moves: Moves;
  readonly #seating: Seating;

  constructor(script: Script, seating: Seating, rules = PLAIN_RULES) {
    restartLabels();
    try {
      ({ game: this.#game, moves: this.#moves } = begin(script, seating, rules));
      this.players = [this.#game.currentPlayer, this.#game.nextPlayer];
      // A player that has lost its board fails here, before any turn can be blamed.
      this.views();
    } catch (error) {
      throw seating.blame(error, 'before turn 1: ');
    }
    this.#seating = seating;
  }

  get isOver(): boolean {
    return this.#game.isOver;
  }

  get result(): Result {
    return uncounted(() => this.#game.result);
  }

  /** The controller, the players and their board. */
  get parts(): unknown[] {
    return [this.#game, ...this.players, ownValueOf(this.players[0], 'board')];
  }

  /** What the first player and the second see, whatever their own query() may say. */
  views(): [View, View] {
    const [first, second] = this.players;
    return uncounted(() => [
      Player.prototype.query.call(first),
      Player.prototype.query.call(second),
    ]);
  }

  /** Plays the next turn, if there is one. What runs after `stopRecording` only describes it. */
  async play(stopRecording: () => void): Promise<RecordedTurn | undefined> {
    const [turn, mover] = [this.result.turn + 1, this.#game.currentPlayer.name];
    const seen: { cmd?: unknown; isPlay: boolean; givenUp?: number } = { isPlay: false };
    const stopListening = listen({
      enter: (call) => {
        if (call.self === this.#game) seen.cmd = call.args?.[0];
        if (!call.owner.isOwn && call.owner.name === Board.name && call.member.name === 'play')
          seen.isPlay = true;
        if (!call.owner.isOwn && call.owner.name === Hand.name && call.member.name === 'take')
          seen.givenUp = Number(call.args?.[0]);
      },
    });
    const recorded = (outcome: string): RecordedTurn => ({
      turn,
      mover,
      command: textOf(seen.cmd),
      isPlay: seen.isPlay,
      givenUp: seen.givenUp,
      outcome,
    });
    try {
      const next = await this.#move().finally(stopListening).finally(stopRecording);
      if (next.done) return undefined;
      const outcome: unknown = next.value.outcome;
      if (outcome === undefined)
        throw new Error('move returned nothing, but must return the outcome');
      return recorded(textOf(outcome));
    } catch (error) {
      const blamed = this.#seating.blame(error, `turn ${turn}: `);
      return { ...recorded(''), error: blamed };
    }
  }

  async #move(): Promise<IteratorResult<MadeMove>> {
    return this.#moves.next();
  }

  #whoIs({ self, label, isBuilding }: Call): string {
    const isPlayer = chainOf(classOf(self)).some((kind) => kind === classOf(Player));
    const isHeld =
      isPlayer &&
      !isBuilding &&
      typeof self === 'object' &&
      !this.players.some((one) => one === self);
    return isHeld ? `${label} (held)` : label;
  }
}

/** In a game, the making of one of this package's commands is only noise. */
function isShown(call: Call): boolean {
  const isOurConstructor = !call.owner.isOwn && call.member.form === 'constructor';
  return !isOurConstructor && !isInsideHelper(call);
}

function textOf(value: unknown = '(no move was chosen)'): string {
  return String(value);
}

function begin(
  { deck, moves }: Script,
  seating: Seating,
  rules: Ruleset,
): { game: GameController; moves: Moves } {
  if ('strategy' in seating) {
    const game = seatTwo(seating.strategy, deck);
    return { game, moves: computerMovesOf(game) };
  }
  const game = rules.deal(deck, seating.createPlayer);
  return { game, moves: scriptedMovesOf(game, moves) };
}

function* scriptedMovesOf(game: GameController, moves: readonly Command[]): Generator<MadeMove> {
  for (const cmd of moves) {
    if (!game.isOver) yield { cmd, outcome: game.takeTurn(cmd) };
  }
}
