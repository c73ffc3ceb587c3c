import { byId, element, fill } from '../../../show/browser/dom';
import { Cursor } from './cursor';
import { type Form, isTextField } from './form';

export type Controls = Map<string, (isShifted: boolean) => void>;

/** The mouse and the keys on a student's page. It returns what each key does. */
export function controlsOf(form: Form, waitFor: (task: () => Promise<void>) => void): Controls {
  const [paper, cursor] = [byId('paper'), new Cursor()];
  const rows = [...document.querySelectorAll<HTMLElement>('.rubric')];
  const evidence = [...document.querySelectorAll<HTMLElement>('#evidence li:has(a)')];
  let [row, clue] = [0, -1];

  /** After the last line no line is chosen, so that a digit too many changes nothing. */
  function chooseRow(index: number): void {
    row = Math.min(Math.max(index, 0), rows.length);
    rows.forEach((one, at) => one.classList.toggle('current', at === row));
    const buttons = [...(rows[row]?.querySelectorAll('button') ?? [])];
    const lines = buttons.map((one) =>
      element('p', '', element('b', '', one.textContent), one.title),
    );
    fill('descriptors', ...lines);
  }

  /** It clears the chosen line or, if that is blank, the one before. */
  function clearPoint(): void {
    const given = (): HTMLElement | null | undefined =>
      rows[row]?.querySelector<HTMLElement>('[aria-pressed="true"]');
    if (!given()) chooseRow(row - 1);
    const field = given()?.dataset.field;
    if (field) form.change(field, '');
  }

  function chooseClue(step: number): void {
    clue = (Math.max(clue, -1) + step + evidence.length) % evidence.length;
    evidence.forEach((one, at) => one.classList.toggle('current', at === clue));
    evidence[clue]?.scrollIntoView({ block: 'nearest' });
    evidence[clue]?.querySelector('a')?.click();
  }

  function press(button: HTMLElement): void {
    const { field, value = '', was, place, remark = '' } = button.dataset;
    if (field) form.change(field, value, { was });
    // The next key may be for a button that only the answer brings.
    if (button.closest('.notice')) waitFor(() => form.catchUp());
    if (button.parentElement && rows.includes(button.parentElement))
      chooseRow(rows.indexOf(button.parentElement) + 1);
    if (!place) return;
    const said = form.remarkBox(place).value;
    form.change(place, said.includes(remark) ? said : `${said} ${remark}`.trim());
    cursor.goTo(document.getElementById(place));
  }

  paper.addEventListener(
    'input',
    ({ target }) => isTextField(target) && form.change(target.name, target.value, { pause: 200 }),
  );
  paper.addEventListener('focusout', () => setTimeout(dropEmptyRemarks));
  paper.addEventListener('click', (event) => {
    if (!(event.target instanceof Element)) return;
    const button = event.target.closest('button');
    const line = event.target.closest<HTMLElement>('.line');
    const place = event.target.closest('a[href^="#"]')?.getAttribute('href');
    if (button) press(button);
    cursor.goTo(line, 'nearest');
    if (line && event.target.matches('i')) form.remarkBox(line.id).focus();
    if (!place) return;
    event.preventDefault();
    cursor.goTo(document.getElementById(decodeURIComponent(place.slice(1))));
  });
  rows.forEach((one, at) => one.firstElementChild?.addEventListener('click', () => chooseRow(at)));
  const blank = rows.findIndex((one) => !one.querySelector('[aria-pressed="true"]'));
  chooseRow(Number(paper.dataset.line || blank));

  const give = (points: number) => (): void =>
    rows[row]?.querySelectorAll('button')[points]?.click();
  return new Map<string, (isShifted: boolean) => void>([
    ['0', give(0)],
    ['1', give(1)],
    ['2', give(2)],
    ['Backspace', clearPoint],
    ['ArrowLeft', () => chooseRow(row - 1)],
    ['ArrowRight', () => chooseRow(Math.min(row + 1, rows.length - 1))],
    ['ArrowUp', () => cursor.move(-1)],
    ['ArrowDown', () => cursor.move(1)],
    ['PageUp', () => cursor.turn(-1)],
    ['PageDown', () => cursor.turn(1)],
    ['f', (isShifted) => cursor.nextFile(isShifted)],
    ['r', () => cursor.line && form.remarkBox(cursor.line.id).focus()],
    ['e', (isShifted) => chooseClue(isShifted ? -1 : 1)],
    ['a', () => evidence[clue]?.querySelector('button')?.click()],
  ]);
}

function dropEmptyRemarks(): void {
  for (const remark of document.querySelectorAll('.remark:not(:focus-within)'))
    if (!remark.querySelector('textarea')?.value) remark.remove();
}
