import type { Gambler } from '../../../src/heap-game/gambler';
import { Pen } from '../../../src/heap-game/pen';

class Spy extends Pen {
  peek(other: Gambler): void {
    console.log(this.limit);
    console.log(other.limit);
  }
}
