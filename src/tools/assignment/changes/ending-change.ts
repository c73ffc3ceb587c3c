import { POSITIONS } from '../../../solution/hand';
import { type Command, DropCard, PlayCard } from '../../../solution/commands';
import type { BoardFactory, GameController } from '../../replay/game-controller';
import type { Random } from '../../players/random';
import { GIVE_UP } from '../games/shrink';
import { Change, type Language, startWith } from './change';
import { type Count, CountingBoard } from './counting-board';

const NOUNS = {
  en: { hints: 'hints', drops: 'drops' },
  ru: { hints: 'подсказки', drops: 'сбросы' },
};

const WAYS = {
  en: {
    'in a row':
      'The two players share one count. Any other move by either player, such as a play, sets it back to 0.',
    'in all': 'The two players share one count. Other moves do not change it.',
    'by one player':
      'Each player has a count of their own. Other moves do not change it. The moves of the partner do not change it.',
  },
  ru: {
    'in a row':
      'Счётчик у игроков общий. Любой другой ход любого из игроков обнуляет его, в том числе розыгрыш.',
    'in all': 'Счётчик у игроков общий. Другие ходы его не меняют.',
    'by one player':
      'У каждого игрока свой счётчик. Другие ходы его не меняют, как и ходы партнёра.',
  },
};

export class EndingChange extends Change {
  override readonly kind = 'ending';
  protected override readonly createBoard: BoardFactory = (deck, first, second) =>
    new CountingBoard(this.count, deck, first, second);

  constructor(readonly count: Count) {
    super();
  }

  override words(language: Language): Record<string, string | number> {
    const { moves, way, limit } = this.count;
    return {
      moves: NOUNS[language][moves],
      verb: moves === 'hints' ? 'Tell' : 'Drop',
      way: WAYS[language][way],
      limit,
      turn: this.#turns,
    };
  }

  override cases(): Record<string, string[]> {
    const { moves, limit } = this.count;
    const [hint, drop, play] = ['Tell color Red for cards 0 1 2 3 4', 'Drop card 0', 'Play card 0'];
    const [counted, other] = moves === 'hints' ? [hint, drop] : [drop, hint];
    const [start, end] = [startWith('R1 '.repeat(24)), String(GIVE_UP)];
    const times = (count: number, ...lines: string[]): string[] =>
      Array<string[]>(count).fill(lines).flat();
    const [enough, almost] = [times(this.#turns, counted), times(this.#turns - 1, counted)];
    return {
      'the-game-ends-at-the-limit': [start, ...enough, other],
      'one-less-is-not-enough': [start, ...almost, other, end],
      'another-move-comes-between': [start, ...almost, other, ...enough, end],
      'a-play-comes-between': [start, counted, play, ...enough, end],
      'only-the-first-player-adds-to-the-count': [start, ...times(limit, counted, other), end],
      'only-the-second-player-adds-to-the-count': [
        start,
        ...times(limit, other, counted),
        other,
        end,
      ],
      'a-new-game-counts-from-0': [start, ...almost, start, ...enough],
      'a-failed-play-still-ends-the-game': [start, play, counted, play, ...enough],
    };
  }

  /** Left alone, the generator would mostly give hints. */
  override suggest(
    { currentPlayer, nextPlayer }: GameController,
    random: Random,
    mayGamble: boolean,
  ): Command | undefined {
    const { table } = currentPlayer.query();
    const playable = nextPlayer.query().partnerHand.find(({ card }) => table.accepts(card));
    if (playable && mayGamble && random.below(3) === 0) return new PlayCard(playable.position);
    return random.below(4) < (this.count.moves === 'drops' ? 2 : 1)
      ? new DropCard(random.pick(POSITIONS))
      : undefined;
  }

  /** How long a game of nothing but counted moves lasts. */
  get #turns(): number {
    return this.count.way === 'by one player' ? 2 * this.count.limit - 1 : this.count.limit;
  }
}
