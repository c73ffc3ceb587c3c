import { COLORS, initialOf, RANKS } from '../../solution/board/card';
import type { VisibleCard } from '../../solution/board/view';
import { DropCard } from '../../solution/commands/drop-card';
import { PlayCard } from '../../solution/commands/play-card';
import { TellColor, TellRank } from '../../solution/commands/tell';
import { NarratingPlayer } from '../../solution/players/narrating-player';
import { TracingPlayer } from '../../solution/players/tracing-player';
import type { Catalog, ClassInfo } from './catalog';
import { flatten, relationOf } from './describe';
import { RecordedGame, type RecordedTurn, type Seating } from './recorded-game';
import type { Script } from '../replay/script';
import type { CallLine, ClassNode, HeldCard, State, Story, Turn } from './browser/story';
import { HintHistory } from './hint-history';

export const MAX_TURNS = 300;

// The tree shows these even in a game that never uses them.
const ALWAYS_DRAWN = [NarratingPlayer, TracingPlayer, PlayCard, DropCard, TellColor, TellRank];

/** Plays a game under the recorder, and keeps what the page needs. Too long a game has no story. */
export async function tellStory(
  title: string,
  script: Script,
  seating: Seating,
  catalog: Catalog,
): Promise<Story | undefined> {
  const classes = new ClassList();
  for (const kind of ALWAYS_DRAWN) classes.indexOf(catalog.classOf(kind.prototype));
  const game = new RecordedGame(script, seating, catalog);
  const playerClass = catalog.classOf(game.players[0]);
  classes.indexOf(playerClass);

  const history = new HintHistory(() => game.result.turn + 1);
  try {
    const deal = stateOf(game, history);
    const turns: Turn[] = [];
    for await (const recorded of game.turns()) {
      if (recorded.turn > MAX_TURNS) return undefined;
      turns.push(turnOf(recorded, classes, stateOf(game, history)));
    }
    return { title, playerClass: playerClass.name, classes: classes.nodes, deal, turns };
  } finally {
    history.close();
  }
}

/** Numbers the classes as they appear, each after its superclass. */
class ClassList {
  readonly nodes: ClassNode[] = [];
  readonly #indexes = new Map<ClassInfo, number>();

  indexOf(info: ClassInfo): number {
    const known = this.#indexes.get(info);
    if (known !== undefined) return known;
    const superclass = info.superclass ? this.indexOf(info.superclass) : null;
    this.#indexes.set(info, this.nodes.length);
    return this.nodes.push({ ...info, superclass }) - 1;
  }
}

function turnOf(
  { mover, cmd, outcome, calls }: RecordedTurn,
  classes: ClassList,
  after: State,
): Turn {
  const lines = flatten(calls);
  return {
    mover,
    command: String(cmd),
    calls: lines.map(({ call, depth }): CallLine => ({
      depth,
      objectClass: classes.indexOf(call.objectClass),
      owner: classes.indexOf(call.owner),
      method: call.method,
      times: call.times,
      who: call.who,
      relation: relationOf(call),
      isThroughSuper: call.isThroughSuper,
    })),
    isPlay: lines.some(({ call }) => call.owner.name === 'Board' && call.method === 'play'),
    outcome: String(outcome),
    after,
  };
}

function stateOf(
  { views: [first, second], players, result }: RecordedGame,
  history: HintHistory,
): State {
  const held = ({ card, knowledge }: VisibleCard): HeldCard => ({
    name: String(card),
    color: card.color,
    colors: COLORS.map((color) => ({
      label: initialOf(color),
      ruledOutOn: history.ruledOutOn(knowledge, color),
    })),
    ranks: RANKS.map((rank) => ({
      label: String(rank),
      ruledOutOn: history.ruledOutOn(knowledge, rank),
    })),
  });
  return {
    // Each hand is read from the other player's view.
    hands: [
      { holder: players[0].name, cards: second.partnerHand.map(held) },
      { holder: players[1].name, cards: first.partnerHand.map(held) },
    ],
    piles: COLORS.map((color) => {
      const top = first.table.top(color);
      return { color, top: top > 0 ? `${initialOf(color)}${top}` : null };
    }),
    cardsLeft: first.cardsLeft,
    riskyPlays: result.riskyPlays,
    ending: result.ending ? `The game is over: ${result.ending}. ${result}` : null,
  };
}
