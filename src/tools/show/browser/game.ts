import { element, fill } from './dom';
import type { Step } from './steps';
import type { HeldCard, Possibility, State, Story } from './story';

/** Draws both hands, what each holder knows, and the table between them. */
export function drawGame(story: Story, { state, turn }: Step): void {
  const [first, second] = state.hands.map(({ holder, cards }) =>
    element(
      'div',
      holder === turn?.mover ? 'hand mover' : 'hand',
      element(
        'div',
        'label',
        element('b', '', holder),
        element('small', '', 'holds'),
        element('small', '', 'knows'),
      ),
      ...cards.map((card, position) => heldCard(story, card, position)),
      hintsBehind(story, cards),
    ),
  );
  fill('game', first ?? '', table(state), second ?? '');
}

function table({ piles, cardsLeft, riskyPlays }: State): HTMLElement {
  return element(
    'div',
    'table',
    element(
      'div',
      'label',
      element('b', '', 'Table'),
      element('small', '', `deck: ${cardsLeft}`),
      element('small', '', `risky: ${riskyPlays}`),
    ),
    ...piles.map(({ color, top }) =>
      element('div', `card ${color} ${top ? '' : 'empty'}`, top ?? color),
    ),
  );
}

function heldCard(
  story: Story,
  { name, color, colors, ranks }: HeldCard,
  position: number,
): HTMLElement {
  return element(
    'div',
    'slot',
    element('div', `card ${color}`, element('small', '', String(position)), name),
    ...[colors, ranks].map((row) =>
      element('div', 'known', ...row.map((one) => possibility(story, one))),
    ),
  );
}

function possibility({ turns }: Story, { label, ruledOutOn }: Possibility): HTMLElement {
  if (ruledOutOn === null) return element('span', '', element('b', '', label));
  const struck = element(
    'span',
    '',
    element('s', '', label),
    element('sub', '', String(ruledOutOn)),
  );
  struck.title = `Ruled out on turn ${ruledOutOn}: ${turns[ruledOutOn - 1]?.command}`;
  return struck;
}

/** The key to the small turn numbers: the hints that ruled something out in this hand. */
function hintsBehind({ turns }: Story, cards: readonly HeldCard[]): HTMLElement {
  const numbers = cards
    .flatMap(({ colors, ranks }) => [...colors, ...ranks])
    .flatMap(({ ruledOutOn }) => ruledOutOn ?? []);
  const hints = [...new Set(numbers)]
    .sort((a, b) => a - b)
    .map((number) => {
      const subject = turns[number - 1]?.command.replace(/^Tell | for cards.*/g, '') ?? '';
      return element('span', '', element('b', '', `turn ${number}`), ` ${subject}`);
    });
  return element('div', 'hints', ...hints);
}
