import { byId, element, fill } from './dom';
import { memberOf, type Step } from './steps';
import type { Story } from './story';

const KEYWORDS =
  'abstract const else for if let new of override private protected return static super this throw while';
const TEXTS = ["'", '"', '`'].map((quote) => `${quote}(?:\\\\.|[^${quote}\\\\\\n])*${quote}`);
const TOKEN = new RegExp(
  `(/\\*[^]*?\\*/|//.*|${TEXTS.join('|')}|\\b(?:${KEYWORDS.replaceAll(' ', '|')})\\b)`,
);

/** Shows the source of the method that runs, from its top. */
export function drawSource(story: Story, { call, isQuestion }: Step): void {
  const member = call && !isQuestion ? memberOf(story, call) : undefined;
  const advice = isQuestion
    ? 'Vote first. Then press →.'
    : 'At each call, the method that runs is shown here.';
  const lines = (member?.source ?? '').split('\n');
  byId('source').style.setProperty('--lines', String(lines.length));
  byId('source').style.setProperty(
    '--columns',
    String(Math.max(1, ...lines.map(({ length }) => length))),
  );
  fill('place', call && member ? `${story.classes[call.owner]?.file}:${member.line}` : '');
  // Splitting at a pattern with a group puts the tokens at the odd places.
  const pieces = member?.source
    .split(TOKEN)
    .map((text, index) => (index % 2 === 1 ? element('span', kindOf(text), text) : text));
  fill('source', ...(pieces ?? [element('span', 'comment', advice)]));
  byId('source').scrollTop = 0;
}

/** Shows what a program has printed so far, down to its last line. */
export function drawOutput({ output = '', turns }: Story, { turn, call }: Step): void {
  const printed = call?.printed ?? turn?.printed ?? turns[0]?.calls[0]?.printed;
  const screen = element('pre', 'output', output.slice(0, printed));
  screen.tabIndex = 0;
  fill('game', screen);
  screen.scrollTop = screen.scrollHeight;
}

function kindOf(token: string): string {
  if (token.startsWith('/')) return 'comment';
  return /^\w/.test(token) ? 'keyword' : 'string';
}
