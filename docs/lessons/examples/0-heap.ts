import { Heap } from '../../../src/heap-game/heap';

const heap = new Heap(5);
const same = heap;
console.log(same.get(2));
console.log(heap.get());
