import { element, fill } from './dom';
import type { Step } from './steps';
import type { HeldCard, Possibility, State, Story } from './story';

const NEWEST_HINTS = 4;

/** Draws both hands, what each holder knows, and the table between them. */
export function drawGame(story: Story, { turn, turnNumber, call, isQuestion }: Step): void {
  const before = story.turns[turnNumber - 2]?.move?.after ?? story.game?.deal;
  const isDone = !call && !isQuestion;
  const state = (isDone ? turn?.move?.after : undefined) ?? before;
  if (!state) return;

  const [first = '', second = ''] = state.hands.map(({ holder, cards }, seat) => {
    const isMover = turn !== undefined && seat !== turnNumber % 2;
    const givenUp = isMover ? turn.move?.givenUp : undefined;
    const leaving = givenUp === undefined ? undefined : before?.hands[seat]?.cards[givenUp];
    const hints = element('div', 'hints');
    const slots = cards.map((card, position) => slotOf(card, 'slot', String(position)));
    if (leaving && givenUp !== undefined && isDone) {
      // The card stays in its place while the reason is read, and the others have moved past it.
      slots.splice(
        givenUp,
        0,
        slotOf(leaving, 'gone marked', turn?.move?.isPlay ? 'played' : 'dropped'),
      );
      slots.at(-1)?.classList.add('drawn');
    } else {
      slots[givenUp ?? -1]?.classList.add('marked');
    }
    listHints(leaving ? [leaving] : cards);
    const label = element(
      'div',
      'label',
      element('b', '', holder),
      element('small', '', 'holds'),
      element('small', '', 'knows'),
    );
    return element('div', isMover ? 'hand mover' : 'hand', label, ...slots, hints);

    function slotOf(card: HeldCard, className: string, corner: string): HTMLElement {
      const face = element('div', `card ${card.color}`, element('small', '', corner), card.name);
      const rows = [card.colors, card.ranks].map((row) =>
        element('div', 'known', ...row.map((one) => possibility(story, one))),
      );
      const slot = element('div', className, face, ...rows);
      Object.assign(slot, { tabIndex: 0, role: 'button' });
      slot.onclick = () => listHints([card]);
      slot.onkeydown = ({ key }) => {
        if (key === 'Enter' || key === ' ') slot.click();
      };
      return slot;
    }

    function listHints(about: readonly HeldCard[]): void {
      hints.replaceChildren(...hintsBehind(story, about));
    }
  });
  fill('game', first, table(state), second);
}

function table({ piles, cardsLeft, riskyPlays }: State): HTMLElement {
  const label = element(
    'div',
    'label',
    element('b', '', 'Table'),
    element('small', '', `deck: ${cardsLeft}`),
    element('small', '', `risky: ${riskyPlays}`),
  );
  return element(
    'div',
    'table',
    label,
    ...piles.map(({ color, top }) =>
      element('div', `card ${color} ${top ? '' : 'empty'}`, top ?? color),
    ),
  );
}

function possibility({ turns }: Story, { label, ruledOutOn }: Possibility): HTMLElement {
  if (ruledOutOn === null) return element('b', '', label);
  const struck = element('s', '', label);
  struck.title = `Ruled out on turn ${ruledOutOn}: ${turns[ruledOutOn - 1]?.command}`;
  return struck;
}

/** The hints that ruled something out, newest first: all for one card, and the newest for a hand. */
function hintsBehind({ turns }: Story, cards: readonly HeldCard[]): (HTMLElement | string)[] {
  const possibilities = cards.flatMap(({ colors, ranks }) => [...colors, ...ranks]);
  const numbers = [...new Set(possibilities.flatMap(({ ruledOutOn }) => ruledOutOn ?? []))].sort(
    (a, b) => b - a,
  );
  const [only] = cards.length === 1 ? cards : [];
  const hints = numbers.slice(0, only ? undefined : NEWEST_HINTS).map((number) => {
    const subject = turns[number - 1]?.command.replace(/^Tell | for cards.*/g, '') ?? '';
    const wasLeftOut =
      only && possibilities.some((one) => one.ruledOutOn === number && one.wasLeftOut);
    const lesson = wasLeftOut ? `not ${subject.replace(/^(color|rank) /, '')}` : subject;
    return element('span', '', element('b', '', `turn ${number}`), ` ${lesson}`);
  });
  if (only)
    return [hints.length > 0 ? `Hints for ${only.name}:` : `No hint for ${only.name}.`, ...hints];
  return hints.length < numbers.length ? [...hints, 'Choose a card for older hints.'] : hints;
}
