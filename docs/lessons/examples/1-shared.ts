import { Heap } from '../../../src/heap-game/heap';

abstract class Gambler {
  protected readonly heap: Heap;

  constructor(heap: Heap) {
    this.heap = heap;
  }
  look(): string {
    return `I see ${this.heap.get()}.`;
  }
  abstract move(): number;
}

class Timid extends Gambler {
  override move(): number {
    return this.heap.get(1);
  }
}

const timid = new Timid(new Heap(10));
timid.move();
console.log(timid.look());
