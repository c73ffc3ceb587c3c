import { NarratingPlayer } from '../solution/players/narrating-player';
import type { CreatePlayer } from '../solution/replay';
import type { Seating } from '../tools/show/recorded-game';
import { isStrategy, type Strategy } from '../tools/players/computer-player';
import { CautiousPlayer } from '../tools/players/cautious-player';
import { RecklessPlayer } from '../tools/players/reckless-player';
import { ThoroughPlayer } from '../tools/players/thorough-player';
import type { OwnFile } from '../tools/classes/own-file';
import { OwnPlayer } from '../tools/players/own-player';
import { scriptedPlayer } from '../tools/replay/plain';
import { quote } from '../tools/support/quote';

interface NamedStrategy {
  readonly name: string;
  readonly strategy: Strategy;
  /** What a person needs to know to play with it. */
  readonly habit: string;
}

/** Where a chosen class comes from. */
interface Origin {
  readonly files: readonly OwnFile[];
  /** Leads an error to its line, if the class is the user's own. */
  readonly blame: (error: unknown) => unknown;
}

export type ChosenStrategy = NamedStrategy & Origin;

const BUILT_IN: Origin = { files: [], blame: (error) => error };

const STRATEGIES: readonly NamedStrategy[] = [
  {
    name: 'reckless',
    strategy: RecklessPlayer,
    habit: 'It plays a card on every turn, so tell it which ones fit.',
  },
  {
    name: 'cautious',
    strategy: CautiousPlayer,
    habit: 'It plays when certain, else hints at a card that fits, else drops its card 0.',
  },
  {
    name: 'thorough',
    strategy: ThoroughPlayer,
    habit: `It plays what is certain. When it only repeats a hint, it is waiting for you:
tell it all about its cards; if it knows them, play a card that fits, or drop.`,
  },
];

const SCRIPTED = new Map<string, CreatePlayer>([
  ['scripted', scriptedPlayer],
  ['narrating', (name, board, seat) => new NarratingPlayer(name, board, seat, () => undefined)],
]);

/** A computer player, by its name or its file. */
export function strategyOption(option: string, text = 'cautious'): ChosenStrategy {
  const builtIn = strategyNamed(text);
  if (builtIn) return { ...builtIn, ...BUILT_IN };
  const own = load(option, text, []);
  if (!isStrategy(own.playerClass)) {
    throw new Error(
      `${option} needs a subclass of ComputerPlayer, and ${own.playerClass.name} is not one`,
    );
  }
  return {
    name: own.playerClass.name,
    strategy: own.playerClass,
    habit: `It comes from ${text}.`,
    ...originOf(own),
  };
}

/** Any player, for --calls and show. */
export function playerOption(text = 'scripted'): { seating: Seating } & Origin {
  const createPlayer = SCRIPTED.get(text.toLowerCase());
  if (createPlayer) return { seating: { createPlayer }, ...BUILT_IN };
  const builtIn = strategyNamed(text);
  if (builtIn) return { seating: builtIn, ...BUILT_IN };
  const own = load('--player', text, [...SCRIPTED.keys()]);
  const { playerClass } = own;
  const seating: Seating = isStrategy(playerClass)
    ? { strategy: playerClass }
    : { createPlayer: (name, board, seat) => new playerClass(name, board, seat) };
  return { seating, ...originOf(own) };
}

function strategyNamed(text: string): NamedStrategy | undefined {
  return STRATEGIES.find(({ name }) => name === text.toLowerCase());
}

function load(option: string, text: string, otherNames: readonly string[]): OwnPlayer {
  if (/\.[cm]?[jt]s$/i.test(text)) return new OwnPlayer(text);
  const names = [...otherNames, ...STRATEGIES.map(({ name }) => name)].join(', ');
  throw new Error(`${option} must be a .ts or .js file, or one of ${names}, not ${quote(text)}`);
}

function originOf(own: OwnPlayer): Origin {
  return { files: own.code.files, blame: (error) => own.blame(error) };
}
