import { Heap } from '../../../src/heap-game/heap';
import { Pen } from '../../../src/heap-game/pen';

class Boaster extends Pen {
  override move(): number {
    console.log('Watch me!');
    const left = super.move();
    console.log(`I leave you ${left}.`);
    return left;
  }
}

const heap = new Heap(10);
new Boaster(heap, 3, 'Boaster').move();
console.log(heap.get());
