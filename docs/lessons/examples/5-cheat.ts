import type { Gambler } from '../../../src/heap-game/gambler';
import { Heap } from '../../../src/heap-game/heap';
import { Pen } from '../../../src/heap-game/pen';

class Cheat extends Pen {
  override move(): number {
    return this.heap.get(this.heap.get());
  }
}

function takesOneToThree(gambler: Gambler, heap: Heap): boolean {
  const before = heap.get();
  gambler.move();
  const taken = before - heap.get();
  return taken >= 1 && taken <= 3;
}

const heap = new Heap(10);
console.log(takesOneToThree(new Pen(heap, 3, 'Pen'), heap));
const other = new Heap(10);
console.log(takesOneToThree(new Cheat(other, 3, 'Cheat'), other));
