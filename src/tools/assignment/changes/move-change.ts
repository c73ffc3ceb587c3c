import { POSITIONS } from '../../../solution/hand';
import type { Command } from '../../../solution/commands';
import { parseCommand, VERBS } from '../../replay/parse';
import { BadInput, type Words } from '../../replay/words';
import type { GameController } from '../../replay/game-controller';
import type { Random } from '../../players/random';
import { GIVE_UP } from '../games/shrink';
import { Change, type Language, type Misreading, startWith } from './change';
import type { Group } from './group';
import { TRY, TryCard } from './try-card';

export class MoveChange extends Change {
  override readonly kind = 'move';
  override readonly verbs = [...VERBS, TRY];

  constructor(readonly group: Group) {
    super();
  }

  override readNewMove(words: Words): Command | undefined {
    if (!words.nextIs(TRY)) return undefined;
    words.expect([TRY, 'card']);
    const position = words.take(POSITIONS, 'a position');
    if (!words.atEnd) throw new BadInput('the end of the line', words.describeNext());
    return new TryCard(this.group, position);
  }

  override words(language: Language): Record<string, string> {
    return this.group.words(language);
  }

  override cases(): Record<string, string[]> {
    const [a, b] = this.group.samples();
    const [own, partner, rest] = ['R1 G1 B3 W4 Y5', `${a} ${b} ${a} ${b} ${b}`, 'W2 W2 W2 W2 W2'];
    const [start, end] = [startWith(own, partner, rest), String(GIVE_UP)];
    return {
      'one-try-plays-and-another-drops': [start, 'Try card 0', 'Drop card 4', 'Try card 1', end],
      'a-card-that-fits-may-be-dropped': [start, 'Try card 1', end],
      'a-play-that-fails-ends-the-game': [start, 'Try card 2'],
      'a-drop-never-fails': [start, 'Try card 3', end],
      'a-play-may-be-safe': [start, 'Drop card 4', 'Tell rank 1 for cards 0 1', 'Try card 0', end],
      'the-second-player-looks-at-the-first': [
        startWith(partner, own, rest),
        'Drop card 4',
        'Try card 0',
        end,
      ],
      'it-looks-at-the-hand-as-it-is-now': [start, 'Drop card 4', 'Drop card 0', 'Try card 1', end],
      'drawing-the-last-card-ends-the-game': [startWith(own, partner, 'W2'), 'Try card 0'],
    };
  }

  /** A try that plays a card well or, now and then, one that drops a card. */
  override suggest(
    { currentPlayer, nextPlayer }: GameController,
    random: Random,
    mayGamble: boolean,
  ): Command | undefined {
    const view = currentPlayer.query();
    const tries = random
      .shuffled(nextPlayer.query().partnerHand)
      .map((held) => ({ ...held, cmd: new TryCard(this.group, held.position) }));
    const play = tries.find(
      ({ cmd, card, knowledge }) =>
        cmd.isPlayIn(view) &&
        view.table.accepts(card) &&
        (mayGamble || knowledge.isSafeOn(view.table)),
    );
    return (play ?? tries.find(({ cmd }) => !cmd.isPlayIn(view) && random.below(6) === 0))?.cmd;
  }

  override blunder(_game: GameController, random: Random): Command {
    return new TryCard(this.group, random.pick(POSITIONS));
  }

  /** A program that does not know the verb may take it for another. */
  override misreadings(): Misreading[] {
    return ['Play', 'Drop'].map((verb) => (line) => parseCommand(line.replace(TRY, verb)));
  }
}
