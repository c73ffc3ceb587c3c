import { byId, element, fill, scrollTo } from './dom';
import { memberOf, type Step } from './steps';
import type { ClassNode, PageMember, Story } from './story';

/** Draws the class trees, lit from the object's class up to the method that runs. */
export function drawClasses(story: Story, { call, isQuestion }: Step, ask: boolean): void {
  const { classes } = story;
  const member = call && memberOf(story, call);
  const isClassless = call?.isBorrowed && call.objectClass === call.owner;
  const chain = call && !(isClassless && isQuestion) ? chainFrom(call.objectClass) : [];
  const way = chain.slice(0, isQuestion || !call ? 1 : chain.indexOf(call.owner) + 1);
  const roots = subclassesOf(null);
  const families = roots.filter((root) => subclassesOf(root).length > 0);
  const loners = roots.filter((root) => !families.includes(root));
  fill(
    'classes',
    ...families.map((root) => element('ul', 'family', branch(root))),
    element('ul', 'loners', ...loners.map(branch)),
  );
  const lit = [...byId('classes').querySelectorAll<HTMLElement>('.on-way')];
  scrollTo('classes', lit[0], lit.at(-1));

  function chainFrom(index: number | null): number[] {
    return index === null ? [] : [index, ...chainFrom(classes[index]?.superclass ?? null)];
  }

  function subclassesOf(index: number | null): number[] {
    return [...classes.keys()].filter((other) => classes[other]?.superclass === index);
  }

  function branch(index: number): HTMLElement {
    const node = classes[index];
    if (!node) throw new Error(`The story has no class ${index}.`);
    const runs = index === call?.owner && !isQuestion;
    const isVote = isQuestion && call !== undefined;
    const name = element(
      isVote ? 'button' : 'span',
      'name',
      element(node.isAbstract ? 'i' : 'span', '', node.name),
    );
    name.dataset.index = String(index);
    name.classList.toggle('on-way', way.includes(index));
    name.classList.toggle('runs', runs);
    // A tag above the method that runs would answer the question about its `super`.
    const isLabelled =
      (ask ? way : chain).includes(index) && !isQuestion && !loners.includes(index);
    const tag = element(
      'small',
      '',
      isLabelled ? (runs ? 'runs' : tagFor(node, way.includes(index))) : isVote ? bodyIn(node) : '',
    );
    return element('li', '', name, tag, element('ul', '', ...subclassesOf(index).map(branch)));
  }

  function namesakeIn({ members }: ClassNode): PageMember | undefined {
    return members.find(
      ({ name, isStatic, form }) =>
        name === member?.name && isStatic === member.isStatic && form !== 'field',
    );
  }

  function bodyIn(node: ClassNode): string {
    return namesakeIn(node)?.isAbstract === false ? `has ${member?.name}` : '';
  }

  function tagFor(node: ClassNode, isOnWay: boolean): string {
    const namesake = namesakeIn(node);
    if (!namesake) return isOnWay ? 'not here' : '';
    if (namesake.isAbstract) return 'abstract';
    if (namesake.form === 'constructor' || namesake.name.startsWith('#')) return '';
    if (!isOnWay) return 'overridden';
    return call?.isTrap ? 'hidden' : 'skipped';
  }
}
