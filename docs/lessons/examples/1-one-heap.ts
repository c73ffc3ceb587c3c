import { Heap } from '../../../src/heap-game/heap';
import { Pen } from '../../../src/heap-game/pen';

const heap = new Heap(10);
const first = new Pen(heap, 3, 'first');
const second = new Pen(heap, 3, 'second');
console.log(first.move(), second.move(), heap.get());
