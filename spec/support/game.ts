import { Board, Seat } from '../../src/solution/board';
import { GameController } from '../../src/solution/game-controller';
import { parseDeck, parseMove } from '../../src/solution/parser';
import { ScriptedPlayer } from '../../src/solution/players';

export const DECK = 'G1 Y2 W3 B4 R5 B1 B1 Y3 G2 W1 R1 R2 W4 Y1';
export const START = `Start new game with deck ${DECK}`;

export function dealBoard(deck = DECK) {
  const seats = [new Seat('first'), new Seat('second')];
  const board = new Board(parseDeck(`Start new game with deck ${deck.trim()}`), seats[0], seats[1]);
  return { board, seats };
}

/** A game between scripted players. It takes the game's own lines, and answers in texts. */
class ExampleGame {
  readonly first;
  readonly second;
  readonly #controller;
  outcome = '';

  constructor(deck) {
    const { board, seats } = dealBoard(deck);
    this.first = new ScriptedPlayer('first', board, seats[0]);
    this.second = new ScriptedPlayer('second', board, seats[1]);
    this.#controller = new GameController(board, this.first, this.second);
  }

  after(...lines) {
    for (const line of lines) this.outcome = this.#controller.takeTurn(parseMove(line)).toString();
    return this;
  }

  get result() {
    return this.#controller.result.toString();
  }

  get ending() {
    return this.#controller.result.ending;
  }

  get table() {
    return this.first.query().table.toString();
  }

  get firstHand() {
    return handSeenBy(this.second);
  }

  get secondHand() {
    return handSeenBy(this.first);
  }

  get firstKnows() {
    return knowledgeOf(this.first);
  }

  get secondKnows() {
    return knowledgeOf(this.second);
  }

  get discards() {
    const discards = [...this.first.query().discards];
    return discards.flatMap(([card, copies]) => Array(copies).fill(card)).join(' ');
  }
}

function handSeenBy(player) {
  const hand = player.query().partnerHand;
  return hand.map((held) => held.card).join(' ');
}

function knowledgeOf(player) {
  const hand = player.query().ownHand;
  return hand.map((held) => held.knowledge).join(' ');
}

export function deal(firstHand, secondHand, toDraw = 'R1 R2 W4 Y1 G3 G4 B2 B3 Y4 Y5') {
  return new ExampleGame(`${firstHand} ${secondHand} ${toDraw}`);
}
