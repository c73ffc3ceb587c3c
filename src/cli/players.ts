import { type CreatePlayer, scriptedPlayer } from '../solution/replay';
import type { Loading } from '../tools/classes/recorder/own-code';
import { CautiousPlayer } from '../tools/players/cautious-player';
import { isStrategy, type Strategy } from '../tools/players/computer-player';
import type { OwnPlayer } from '../tools/players/own-player';
import { RecklessPlayer } from '../tools/players/reckless-player';
import { ThoroughPlayer } from '../tools/players/thorough-player';
import { narratingPlayer } from '../tools/replay/explained';
import type { Seating } from '../tools/show/recorded-game';
import { quote } from '../tools/support/quote';

interface NamedStrategy {
  readonly name: string;
  readonly strategy: Strategy;
  /** What a person needs to know to play with it. */
  readonly habit: string;
}

export type ChosenStrategy = NamedStrategy & Pick<Seating, 'blame'>;

const BUILT_IN = { blame: (error: unknown) => error };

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
  ['narrating', narratingPlayer(() => undefined)],
]);

/** A computer player, by its name or its file. */
export async function strategyOption(option: string, text = 'cautious'): Promise<ChosenStrategy> {
  const builtIn = strategyNamed(text);
  if (builtIn) return { ...builtIn, ...BUILT_IN };
  // Here a strategy may think for as long as it likes.
  const own = await load(option, text, [], { guardsLoops: false });
  const { name, playerClass: strategy } = own;
  if (!isStrategy(strategy))
    throw new Error(`${option} needs a subclass of ComputerPlayer, and ${name} is not one`);
  return { name, strategy, habit: `It comes from ${text}.`, blame: own.blame.bind(own) };
}

/** Any player, for --calls and show. */
export async function playerOption(text = 'scripted'): Promise<Seating> {
  const createPlayer = SCRIPTED.get(text.toLowerCase());
  if (createPlayer) return { createPlayer, ...BUILT_IN };
  const builtIn = strategyNamed(text);
  if (builtIn) return { ...builtIn, ...BUILT_IN };
  const own = await load('--player', text, [...SCRIPTED.keys()], { guardsLoops: true });
  const [{ playerClass }, blame] = [own, own.blame.bind(own)];
  if (isStrategy(playerClass)) return { strategy: playerClass, blame };
  return { createPlayer: (name, board, seat) => new playerClass(name, board, seat), blame };
}

function strategyNamed(text: string): NamedStrategy | undefined {
  return STRATEGIES.find(({ name }) => name === text.toLowerCase());
}

/** The compiler takes a while to load, so only a user's own file pays for it. */
async function load(
  option: string,
  text: string,
  otherNames: readonly string[],
  loading: Loading,
): Promise<OwnPlayer> {
  if (/\.[cm]?[jt]s$/i.test(text))
    return new (await import('../tools/players/own-player')).OwnPlayer(text, loading);
  const names = [...otherNames, ...STRATEGIES.map(({ name }) => name)].join(', ');
  throw new Error(`${option} must be a .ts or .js file, or one of ${names}, not ${quote(text)}`);
}
