// Attempts at each exercise, written as edits of its answer: pairs of an old text and a new one.
// In a wrong attempt, the hint must name the line that holds /*!*/.
const MOVE = 'const outcome = super.move(cmd);';
const HELPER = (body) => [
  'return result.cards;',
  "return rule('plain', result);",
  'return result.cards - result.riskyPlays;',
  "return rule('careful', result);",
  'export abstract class',
  `function rule(kind: string, result: Result): number {\n${body}\n}\nexport abstract class`,
];
const SAFE_PLAY = 'if (safe) return new PlayCard(safe.position);';
const DECIDE = ['protected override decide', '/*!*/ protected override decide'];

export const WRONG: [string, string, RegExp, ...string[]][] = [
  [
    '1',
    'a call on the class',
    /write `super.move\(cmd\w*\)`/,
    MOVE,
    '/*!*/ const outcome = ScriptedPlayer.move(this, cmd);',
  ],
  [
    '2',
    'a rule that extends another',
    /no kind of PlainScoring/,
    'export class CarefulScoring extends Scoring',
    '/*!*/ export class CarefulScoring extends PlainScoring',
  ],
  [
    '4',
    'a drop of card -1',
    /"Drop card -1".*\n`findIndex`/,
    SAFE_PLAY,
    '/*!*/ if (!safe) return new DropCard(view.ownHand.findIndex(() => false));',
  ],
  [
    '5',
    'a wrapper that holds itself',
    /calls itself/,
    '#inner = inner',
    '#inner = this',
    'return this.#inner.move',
    '/*!*/ return this.#inner.move',
  ],
  [
    '7',
    'an arrow with braces and no return',
    /needs `return`/,
    'return commentators.map((commentator) => commentator.comment(outcome));',
    '/*!*/ return commentators.map((one) => { one.comment(outcome); });',
  ],
  [
    '0',
    'no super call',
    /must call `super/,
    '  constructor(',
    '/*!*/ constructor(',
    'super(heap, limit, name);',
    '',
  ],
  [
    '0',
    'this before super',
    /first. Until/,
    'super(heap, limit, name);',
    '/*!*/ this.#amount = 1; super(heap, limit, name);',
  ],
  [
    '0',
    'a heap of its own',
    /share one heap/,
    'import type',
    'import',
    'super(heap,',
    '/*!*/ super(new Heap(heap.get()),',
  ],
  [
    '0',
    'the amount not stored',
    /store the parameter/,
    '  constructor(',
    '/*!*/ constructor(',
    '= amount',
    '= 1',
  ],

  [
    '1',
    'this.move for super.move',
    /calls this same method again/,
    MOVE,
    '/*!*/ const outcome: Outcome = this.move(cmd);',
  ],
  [
    '1',
    'super.move called twice',
    /second move/,
    'return outcome;',
    '/*!*/ return super.move(cmd);',
  ],
  [
    '1',
    "the superclass's body copied",
    /a copy of what ScriptedPlayer/,
    MOVE,
    '/*!*/ const outcome = cmd.execute(this.board, this.seat);',
  ],
  ['1', 'a private override', /may not hide/, 'override move', '/*!*/ private override move'],
  [
    '1',
    'a misspelt name',
    /Check the spelling, and the `extends`/,
    'override move',
    '/*!*/ override mvoe',
  ],
  [
    '1',
    'every move counted',
    /only if the `isRisky`/,
    'override move',
    '/*!*/ override move',
    'if (outcome.isRisky) ',
    '',
  ],

  [
    '2',
    'an instanceof chain',
    /asks an object for its class/,
    'abstract points(result: Result): number;',
    'points(result: Result): number {\n/*!*/ return this instanceof PlainScoring ? result.cards : 0; }',
  ],
  [
    '2',
    'the switch moved into a helper',
    /has only moved/,
    ...HELPER(
      "/*!*/ switch (kind) { case 'plain': return result.cards; default: return result.cards - result.riskyPlays; }",
    ),
  ],
  [
    '2',
    'the switch turned into a table',
    /has only moved/,
    ...HELPER(
      '/*!*/ const all: Record<string, () => number> = { plain: () => result.cards, careful: () => result.cards - result.riskyPlays };\nreturn all[kind]?.() ?? 0;',
    ),
  ],
  [
    '2',
    'a kind left over',
    /already says what kind/,
    'abstract points',
    "/*!*/ readonly label = 'plain';\nabstract points",
  ],
  [
    '2',
    'a wrong rule',
    /should give 31/,
    'extends Scoring {\n  override points(result: Result): number {\n    return result.cards -',
    'extends Scoring {\n/*!*/ override points(result: Result): number {\n    return result.cards +',
  ],

  [
    '3',
    'Tell.execute copied',
    /already has `execute`/,
    'type Card,',
    'type Board, type Card, type Seat,',
    'override matches',
    '/*!*/ override execute(board: Board, seat: Seat) { return board.tell(seat, this); }\noverride matches',
  ],
  [
    '3',
    'subject made public',
    /keep it protected/,
    'protected override subject',
    '/*!*/ override subject',
  ],
  [
    '3',
    'positions declared again',
    /take away the `readonly`/,
    '    positions:',
    '/*!*/ readonly positions:',
  ],
  [
    '3',
    'odd and even swapped',
    /should match the ranks 1 3 5/,
    'override matches',
    '/*!*/ override matches',
    '=== 0',
    '=== 1',
  ],

  [
    '4',
    'ThoroughPlayer under another name',
    /work of ThoroughPlayer/,
    'ComputerPlayer,',
    'ThoroughPlayer as Base,',
    'export class MyPlayer extends ComputerPlayer',
    '/*!*/ export class MyPlayer extends Base',
  ],
  ['4', 'a gamble', /risky plays/, ...DECIDE, SAFE_PLAY, 'if (!safe) return new PlayCard(0);'],
  ['4', 'hints for ever', /hint for ever/, ...DECIDE, '!held.knowledge.isExact', 'held'],
  [
    '4',
    'a look at its own card',
    /has no `card`/,
    SAFE_PLAY,
    '/*!*/ if (safe?.card) return new PlayCard(0);',
  ],

  [
    '5',
    'Player imported as a type',
    /Delete the word `type`/,
    '  Player,',
    '  type Player,',
    'export class',
    '/*!*/ export class',
  ],
  [
    '5',
    'the board of the wrapped player',
    /not on any other object/,
    'super(inner.name, board,',
    '/*!*/ super(inner.name, inner.board,',
  ],
  [
    '5',
    'the move made by the wrapper',
    /`move` is never called/,
    'override move',
    '/*!*/ override move',
    'this.#inner.move(cmd)',
    'cmd.execute(this.board, this.seat)',
  ],
  [
    '5',
    'query left to the superclass',
    /`query` is never called/,
    'override query',
    '/*!*/ override query',
    'this.#inner.query()',
    'super.query()',
  ],

  [
    '6',
    'another command',
    /but this carries out "Drop card 0"/,
    'type Command,',
    'type Command, DropCard,',
    'if (fault) this.warnings.push(fault);',
    '/*!*/ if (fault) return super.move(new DropCard(0));',
  ],
  [
    '6',
    'an error for a wrong hint',
    /does not throw/,
    'if (fault) this.warnings.push(fault);',
    '/*!*/ if (fault) throw new Error(fault);',
  ],
  [
    '6',
    'no move',
    /makes no move/,
    'override move',
    '/*!*/ override move',
    'this.warnings.push(fault);',
    'return { isRisky: false, mistake: undefined };',
  ],

  ['0', 'self for this', /Write `this`/, 'this.#amount = amount', '/*!*/ self.#amount = amount'],
  [
    '0',
    'int for number',
    /type `number`/,
    'constructor(',
    '/*!*/ constructor(',
    'amount: number)',
    'amount: int)',
  ],
  [
    '0',
    'an inherited field made public',
    /keeps it protected/,
    'constructor(heap',
    '/*!*/ constructor(override readonly heap',
  ],
  ['1', 'no const', /Declare a new name/, 'const outcome', '/*!*/ outcome'],
  ['1', 'a colon after if', /with no colon/, 'if (outcome.isRisky)', '/*!*/ if outcome.isRisky:\n'],
  [
    '3',
    'in for includes',
    /list.includes/,
    'return this.parity ===',
    '/*!*/ return card.rank in [1] && this.parity ===',
  ],
  [
    '5',
    'a method not called',
    /is not called/,
    'return this.#inner.query()',
    '/*!*/ return this.#inner.query',
  ],
  [
    '5',
    'a public field',
    /any code can change it/,
    'readonly log',
    '/*!*/ extra = 0;\nreadonly log',
  ],
  [
    '6',
    'append for push',
    /write `push`/,
    'if (fault) this.warnings.push',
    '/*!*/ if (fault) this.warnings.append',
  ],
  [
    '7',
    'null for undefined',
    /never `null`/,
    'if (outcome.mistake)',
    '/*!*/ if (outcome.mistake !== null)',
  ],
  [
    '7',
    'the wrong superclass',
    /of nothing narrower/,
    'export class NervousCommentator extends Named',
    '/*!*/ export class NervousCommentator extends Calm',
  ],
  [
    '7',
    'a class for the interface',
    /make it an `interface`/,
    'export interface Commentator {\n ',
    '/*!*/ export abstract class Commentator {\n abstract',
  ],
  [
    '7',
    'extends for implements',
    /`implements` an interface/,
    'export class Silence implements',
    '/*!*/ export class Silence extends',
  ],
  [
    '7',
    'the name written again',
    /write only `remark`/,
    'CalmCommentator extends NamedCommentator {',
    'CalmCommentator extends NamedCommentator {\n/*!*/ override comment(outcome: Outcome) { return `Radio: ${outcome}`; }',
  ],
  [
    '7',
    'too narrow a parameter',
    /any commentator may be in it/,
    'export function commentAll(commentators: readonly Commentator',
    '/*!*/ export function commentAll(commentators: NamedCommentator',
  ],
];

/** A second right answer to each exercise, written in another way. */
export const RIGHT = {
  0: `import { Gambler as Base } from '../../../src/heap-game/gambler';
      import { Heap } from '../../../src/heap-game/heap';
      export class Stubborn extends Base {
        constructor(h: Heap, l: number, n: string, private wish: number) { super(h, l, n); }
        override move() { return this.heap.get(Math.min(this.wish, this.limit, this.heap.get())); }
      }`,
  1: `import * as hanabi from 'hanabi-oop';
      class CountingPlayer extends hanabi.ScriptedPlayer {
        #outcomes: hanabi.Outcome[] = [];
        get riskyPlays() { return this.#outcomes.filter(({ isRisky }) => isRisky).length; }
        // No instanceof and no cmd.execute(this.board, this.seat) here.
        override move(order: hanabi.Command) { return this.#keep(super.move(order)); }
        #keep(made: hanabi.Outcome) { this.#outcomes.push(made); return made; }
      }
      export { CountingPlayer };`,
  2: `import type { Result } from 'hanabi-oop';
      // The switch (kind) is gone.
      const cardsOf = ({ cards }: Result) => cards;
      export abstract class Scoring {
        abstract points(game: Result): number;
        total(games: readonly Result[]) { let sum = 0; for (const game of games) sum += this.points(game); return sum; }
      }
      export class PlainScoring extends Scoring { points(game: Result) { return cardsOf(game); } }
      export class CarefulScoring extends Scoring { override points(game: Result) { return cardsOf(game) - game.riskyPlays; } }
      export class AllOrNothingScoring extends Scoring { points(game: Result) { if (cardsOf(game) < 25) return 0; return 100; } }`,
  3: `import { Card, Tell } from 'hanabi-oop';
      export class TellParity extends Tell {
        #ranks: number[];
        constructor(private word: string, at: number[]) { super(at); this.#ranks = word === 'odd' ? [1, 3, 5] : [2, 4]; }
        protected subject() { return 'parity ' + this.word; }
        matches({ rank }: Card) { return this.#ranks.includes(rank); }
      }`,
  4: `import { CautiousPlayer, DropCard, hintAbout, type View } from 'hanabi-oop';
      export class MyPlayer extends CautiousPlayer {
        protected override decide(view: View) {
          const usual = super.decide(view);
          if (String(usual) !== 'Drop card 0') return usual;
          for (const held of view.partnerHand) if (!held.knowledge.isExact) return hintAbout(held, view);
          const dead = view.ownHand.findIndex((held) => held.knowledge.candidates().every((card) => view.table.has(card)));
          return new DropCard(Math.max(dead, 0));
        }
      }`,
  5: `import { Board, Command, Player, PlayerFactory, Seat } from 'hanabi-oop';
      export class LoggingPlayer extends Player {
        log: string[] = [];
        constructor(board: Board, seat: Seat, private readonly wrapped: Player) { super(wrapped.name, board, seat); }
        move(cmd: Command) { const made = this.wrapped.move(cmd); this.log.push(this.name + ': ' + cmd); return made; }
        override query() { return this.wrapped.query(); }
      }
      export const withLog = (make: PlayerFactory<Player>) => (b: Board, s: Seat) => new LoggingPlayer(b, s, make(b, s));`,
  6: `import { Command, ScriptedPlayer } from 'hanabi-oop';
      export class KindPlayer extends ScriptedPlayer {
        warnings: string[] = [];
        override move(order: Command) {
          const made = super.move(order);
          if (made.mistake === 'a hint was wrong') this.warnings = [...this.warnings, String(made)];
          return made;
        }
      }`,
  7: `import { Outcome } from 'hanabi-oop';
      export interface Commentator { comment: (o: Outcome) => string }
      export const commentAll = (all: Array<Commentator>, o: Outcome) => { const said = []; for (let i = 0; i < all.length; i++) said.push(all[i].comment(o)); return said; };
      export class Silence implements Commentator { comment = () => '...'; }
      export abstract class NamedCommentator implements Commentator {
        constructor(protected name: string) {}
        protected abstract remark(o: Outcome): string;
        comment(o: Outcome) { return [this.name, this.remark(o)].join(': '); }
      }
      export class CalmCommentator extends NamedCommentator { protected remark(o: Outcome) { return String(o); } }
      export class NervousCommentator extends NamedCommentator {
        protected remark({ mistake, isRisky }: Outcome) { return mistake ? 'Oh no!' : isRisky ? 'That was close!' : 'Good.'; }
      }`,
};
