// What is slow to make, and out of view at first, is fetched when it is needed.
import { byId } from '../../../show/browser/dom';
import { ask } from './outbox';

export function fetchLateParts(about: Record<string, string>): void {
  const [diagram, boxes] = [document.getElementById('diagram'), document.getElementById('boxes')];
  diagram?.addEventListener('toggle', () => {
    if (boxes?.innerHTML !== '') return;
    void ask(`diagram?${new URLSearchParams(about)}`).then((markup) => (boxes.innerHTML = markup));
  });

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        observer.unobserve(target);
        // Without its colors, the file can still be read.
        color(target, about).catch(() => undefined);
      }
    },
    { root: byId('source'), rootMargin: '100%' },
  );
  for (const file of document.querySelectorAll('section:not([data-plain=""])'))
    observer.observe(file);
}

async function color(section: Element, about: Record<string, string>): Promise<void> {
  const file = section.getAttribute('data-plain') ?? '';
  const lines: unknown = JSON.parse(await ask(`colors?${new URLSearchParams({ ...about, file })}`));
  const codes = section.querySelectorAll('.line code');
  if (Array.isArray(lines) && lines.length > 0)
    codes.forEach((code, at) => (code.innerHTML = String(lines[at])));
}
