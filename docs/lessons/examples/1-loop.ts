import { Gambler } from '../../../src/heap-game/gambler';
import { Heap } from '../../../src/heap-game/heap';

class Timid extends Gambler {
  override move(): number {
    return this.heap.get(1);
  }
}
class Greedy extends Gambler {
  override move(): number {
    return this.heap.get(Math.min(this.limit, this.heap.get()));
  }
}

const heap = new Heap(8);
const gamblers: Gambler[] = [new Timid(heap, 3, 'Timid'), new Greedy(heap, 3, 'Greedy')];
for (const gambler of gamblers) {
  console.log(gambler.move());
}
