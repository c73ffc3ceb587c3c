import { Board } from '../../src/solution/board/board';
import { partnerCards } from '../../src/solution/board/view';
import { readCommand, readDeck } from '../../src/solution/commands/parser';
import { Words } from '../../src/solution/commands/words';
import { GameController } from '../../src/solution/game-controller';
import { ScriptedPlayer } from '../../src/solution/players/scripted-player';

export const DECK = 'G1 Y2 W3 B4 R5 B1 B1 Y3 G2 W1 R1 R2 W4 Y1';
export const START = `Start new game with deck ${DECK}`;

export const cards = (text) => readDeck(new Words(text));
export const command = (line) => readCommand(new Words(line));

export const scripted = (board, seat) => new ScriptedPlayer('scripted', board, seat);

export function dealBoard(deck = DECK) {
  return Board.deal(cards(deck));
}

/** A game between scripted players that answers in the game's own notation. */
export class ExampleGame extends GameController {
  readonly first = this.currentPlayer;
  readonly second = this.nextPlayer;
  outcome = '';

  after(...lines: string[]) {
    for (const line of lines) this.outcome = String(this.takeTurn(command(line)));
    return this;
  }

  get hands() {
    return [this.second, this.first].map((player) => partnerCards(player.query()).join(' '));
  }

  get knowledge() {
    return [this.first, this.second].map((player) =>
      player
        .query()
        .ownHand.map(({ knowledge }) => knowledge)
        .join(' '),
    );
  }

  get table() {
    return String(this.first.query().table);
  }

  get discards() {
    return [...this.first.query().discards]
      .flatMap(([card, copies]) => Array(copies).fill(card))
      .join(' ');
  }
}

export function deal(firstHand, secondHand, toDraw = 'R1 R2 W4 Y1 G3 G4 B2 B3 Y4 Y5') {
  return new ExampleGame(cards(`${firstHand} ${secondHand} ${toDraw}`), scripted, scripted);
}
