/// <reference lib="dom" />

type Child = Node | string;

/** Makes an element. A string among its children becomes text, never markup. */
export function element(tag: string, className: string, ...children: Child[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

export function fill(id: string, ...children: Child[]): void {
  byId(id).replaceChildren(...children);
}

/** Scrolls a box to the middle of two of its elements or, if they do not both fit, to the first. */
export function scrollTo(id: string, first: Element | undefined, last = first): void {
  if (!first || !last) return;
  const box = byId(id);
  const origin = box.getBoundingClientRect().top - box.scrollTop;
  const [top, bottom] = [first.getBoundingClientRect().top, last.getBoundingClientRect().bottom];
  box.scrollTop = Math.min((top + bottom - box.clientHeight) / 2, top) - origin;
}

/** A letter comes in lower case. A layout with no Latin letters has it where the English one has. */
export function keyOfEvent({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (key.length > 1) return key;
  return (/^Key/.test(code) && !/[a-z]/i.test(key) ? code.slice(3) : key).toLowerCase();
}
