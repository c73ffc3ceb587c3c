import { COLORS, RANKS } from '../../solution/card';
import type { VisibleCard } from '../../solution/view';
import { DropCard, PlayCard, TellColor, TellRank } from '../../solution/commands';
import { NarratingPlayer, TracingPlayer } from '../../solution/players';
import { MAX_MOMENTS, Moments } from '../classes/recorder/moments';
import { Pictures } from '../classes/recorder/pictures';
import { listen } from '../classes/recorder/probe';
import { classOf } from '../classes/recorder/running-class';
import { PLAIN_RULES } from '../replay/ruleset';
import type { FiledScript } from '../replay/scripts';
import { causeOf } from '../support/cause';
import type { HeldCard, Possibility, State, Story, Turn } from './browser/story';
import { ClassList } from './class-list';
import { RecordedGame, type RecordedTurn, type Seating } from './recorded-game';

const MAX_TURNS = 300;
/** After so many pictures in one game, a turn shows only its first calls. */
const [MANY_PICTURES, FEW_CALLS] = [10_000, 20];

// The tree shows these even in a game that never uses them.
const ALWAYS_DRAWN = [NarratingPlayer, TracingPlayer, PlayCard, DropCard, TellColor, TellRank];

/** Plays a game under the recorder, and keeps what the page needs, even if a player fails. */
export async function tellStory(
  title: string,
  script: FiledScript,
  seating: Seating,
): Promise<{ story: Story; error: unknown }> {
  const pictures = new Pictures();
  const stopListening = listen(pictures);
  const game = new RecordedGame(script, seating, PLAIN_RULES);
  pictures.alwaysShow(...game.parts);
  const first = pictures.take();
  const classes = new ClassList();
  for (const kind of [...ALWAYS_DRAWN, game.players[0]].flatMap((one) => classOf(one) ?? []))
    classes.indexOf(kind);
  const playerClass = classOf(game.players[0])?.name ?? '';

  const deal = stateOf(game);
  const turns: Turn[] = [];
  let error: unknown;
  while (!error) {
    const limit = pictures.taken < MANY_PICTURES ? MAX_MOMENTS : FEW_CALLS;
    const moments = new Moments({ lens: game.lens, pictures, limit });
    const recorded = await game.play(() => moments.finish());
    if (!recorded) break;
    if (recorded.turn > MAX_TURNS) {
      throw new Error(
        `a page holds a game of up to ${MAX_TURNS} turns, and this one is longer; try --calls`,
      );
    }
    const { mover, command, isPlay, givenUp } = recorded;
    error = recorded.error;
    turns.push({
      command,
      calls: moments.calls.map((call) => classes.callOf(call)),
      moments: moments.all,
      outcome: [recorded.outcome, moments.cut].filter(Boolean).join(' '),
      move: {
        mover,
        ...(error ? {} : { isPlay, givenUp }),
        after: stateOf(game, turns.at(-1)?.move?.after ?? deal, recorded),
      },
    });
  }
  stopListening();
  const ending = error ? `The game stops with an error. ${causeOf(error)}` : endingOf(game, script);
  return {
    story: {
      title: `${title}, ${playerClass}`,
      classes: classes.nodes,
      turns,
      ending,
      states: pictures.states,
      first,
      game: { deal },
    },
    error,
  };
}

function endingOf({ result }: RecordedGame, { problem }: FiledScript): string {
  if (result.ending) return `The game is over: ${result.ending}. ${result}`;
  if (problem) return `The game stops at bad input, on line ${problem.line}: ${problem.message}.`;
  return `The file has no ${result.turn > 0 ? 'more ' : ''}moves for this game. It is unfinished, so it has no result.`;
}

function stateOf(game: RecordedGame, before?: State, turn?: RecordedTurn): State {
  const [first, second] = game.views();
  // Each hand is read from the other player's view.
  const hands = [second, first].map(({ partnerHand }, seat) => {
    const isMover = turn !== undefined && seat !== turn.turn % 2;
    const earlier = before?.hands[seat]?.cards.filter(
      (_, position) => !isMover || position !== turn.givenUp,
    );
    const cards = partnerHand.map((held) => heldCard(held, earlier?.[held.position], turn));
    return { holder: game.players[seat]?.name ?? '', cards };
  });
  const piles = COLORS.map((color) => {
    const top = first.table.top(color);
    return { color, top: top > 0 ? `${color.charAt(0)}${top}` : null };
  });
  return { hands, piles, cardsLeft: first.cardsLeft, riskyPlays: game.result.riskyPlays };
}

/** What is impossible now, and was possible before, was ruled out on this turn. */
function heldCard(
  { card, knowledge, position }: VisibleCard,
  earlier: HeldCard | undefined,
  turn: RecordedTurn | undefined,
): HeldCard {
  const wasLeftOut = !turn?.command.replace(/.*for cards/, '').includes(String(position));
  const possibility = (
    label: string,
    isPossible: boolean,
    was: Possibility | undefined,
  ): Possibility => {
    if (isPossible) return { label, ruledOutOn: null, wasLeftOut: false };
    return was?.ruledOutOn ? was : { label, ruledOutOn: turn?.turn ?? 0, wasLeftOut };
  };
  return {
    name: String(card),
    color: card.color,
    colors: COLORS.map((color, at) =>
      possibility(color.charAt(0), knowledge.colors().includes(color), earlier?.colors[at]),
    ),
    ranks: RANKS.map((rank, at) =>
      possibility(String(rank), knowledge.ranks().includes(rank), earlier?.ranks[at]),
    ),
  };
}
