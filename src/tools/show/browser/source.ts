import { byId, element, fill } from './dom';
import type { Step } from './steps';
import type { Story } from './story';

const KEYWORDS =
  'abstract const else for if let new of override private protected return super this throw';
const TOKEN = new RegExp(
  `(/\\*[^]*?\\*/|//.*|'[^'\\n]*'|\\b(?:${KEYWORDS.replaceAll(' ', '|')})\\b)`,
);

/** Shows the source of the method that runs. */
export function drawSource({ classes }: Story, { call, isQuestion }: Step): void {
  const owner = call && !isQuestion ? classes[call.owner] : undefined;
  const method = owner?.methods.find(({ name }) => name === call?.method);
  const lines = (method?.source ?? '').split('\n');
  byId('source').style.setProperty('--lines', String(lines.length));
  byId('source').style.setProperty(
    '--columns',
    String(Math.max(1, ...lines.map(({ length }) => length))),
  );
  if (!owner || !method) {
    fill('place', '');
    fill(
      'source',
      element(
        'span',
        'comment',
        isQuestion
          ? 'Vote first. Then press →.'
          : 'At each call, the method that runs is shown here.',
      ),
    );
    return;
  }
  fill('place', method.line ? `${owner.file}:${method.line}` : owner.file);
  // Splitting at a pattern with a group puts the tokens at the odd places.
  const pieces = method.source.split(TOKEN);
  fill(
    'source',
    ...pieces.map((text, index) => (index % 2 === 1 ? element('span', kindOf(text), text) : text)),
  );
}

function kindOf(token: string): string {
  if (token.startsWith('/')) return 'comment';
  return token.startsWith("'") ? 'string' : 'keyword';
}
