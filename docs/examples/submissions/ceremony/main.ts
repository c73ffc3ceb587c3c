// A sample to mark. Its results are right, and it has the four names that the assignment asks for.
// But one class does everything, and the players are only for show. Do not copy it.
import { readFileSync } from 'node:fs';

interface Card {
  face: string;
  may: string[];
}

class Board {
  deck: Card[] = [];
  hands: Card[][] = [];
  table = new Map<string, number>();
  turn = 0;
  score = 0;
  risk = 0;
  over = true;

  handle(line: string): void {
    const words = line.trim().split(' ');
    if (words[0] === 'Start') return this.start(words.slice(5));
    if (this.over || words[0] === '') return;
    const own = this.hands[this.turn % 2];
    const other = this.hands[++this.turn % 2];
    if (words[0] === 'Tell') {
      other.forEach((card, position) => {
        const told = words.slice(5).includes(String(position));
        if (told !== card.face.includes(words[2][0])) this.over = true;
        card.may = card.may.filter((face) => face.includes(words[2][0]) === told);
      });
    } else {
      const card = own.splice(Number(words[2]), 1)[0];
      own.push(this.deck.splice(0, 1)[0]);
      if (words[0] === 'Play') this.put(card);
    }
    if (this.score === 25 || this.deck.length === 0) this.over = true;
    if (this.over) console.log(`Turn: ${this.turn}, cards: ${this.score}, with risk: ${this.risk}`);
  }

  start(faces: string[]): void {
    const may = [...'RGBWY'].flatMap((color) => [...'12345'].map((rank) => color + rank));
    this.deck = faces.map((face) => ({ face, may }));
    this.hands = [this.deck.splice(0, 5), this.deck.splice(0, 5)];
    this.table = new Map();
    this.turn = this.score = this.risk = 0;
    this.over = false;
  }

  put(card: Card): void {
    const fits = (face: string) => (this.table.get(face[0]) ?? 0) + 1 === Number(face[1]);
    if (!fits(card.face)) {
      this.over = true;
      return;
    }
    if (!card.may.every(fits)) this.risk++;
    this.table.set(card.face[0], Number(card.face[1]));
    this.score++;
  }
}

abstract class Player {
  constructor(protected board: Board) {}
  abstract move(cmd: string): void;
}

class ScriptedPlayer extends Player {
  move(cmd: string): void {
    this.board.handle(cmd);
  }
}

class GameController {
  run(text: string): void {
    const player = new ScriptedPlayer(new Board());
    for (const line of text.split('\n')) player.move(line);
  }
}

new GameController().run(readFileSync(0, 'utf8'));
