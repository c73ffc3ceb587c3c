import type { Strategy } from '../tools/live/computer-player';
import { CautiousPlayer } from '../tools/live/strategies/cautious-player';
import { RecklessPlayer } from '../tools/live/strategies/reckless-player';
import { ThoroughPlayer } from '../tools/live/strategies/thorough-player';
import { quote } from '../tools/text/quote';

interface NamedStrategy {
  readonly name: string;
  readonly strategy: Strategy;
  /** What a person needs to know to play with it. */
  readonly habit: string;
}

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

export function strategyOption(option: string, text = 'cautious'): NamedStrategy {
  const found = STRATEGIES.find(({ name }) => name === text.toLowerCase());
  if (found) return found;
  const names = STRATEGIES.map(({ name }) => name).join(', ');
  throw new Error(`${option} must be one of ${names}, not ${quote(text)}`);
}
