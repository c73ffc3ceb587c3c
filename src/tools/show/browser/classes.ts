import { element, fill } from './dom';
import type { Step } from './steps';
import type { ClassNode, Story } from './story';

/** Draws the class trees, lit from the object's class up to the method that runs. */
export function drawClasses({ classes }: Story, { call, isQuestion }: Step): void {
  const chain = call ? chainFrom(call.objectClass) : [];
  const way = chain.slice(0, isQuestion || !call ? 1 : chain.indexOf(call.owner) + 1);
  const roots = subclassesOf(null);
  const families = roots.filter((root) => subclassesOf(root).length > 0);
  const loners = roots.filter((root) => !families.includes(root));
  fill(
    'classes',
    ...families.map((root) => element('ul', 'family', branch(root))),
    element('ul', 'loners', ...loners.map(branch)),
  );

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
    const name = element('span', 'name', element(node.isAbstract ? 'i' : 'span', '', node.name));
    name.classList.toggle('on-way', way.includes(index));
    name.classList.toggle('runs', runs);
    const isLabelled = chain.includes(index) && !isQuestion && !loners.includes(index);
    const tag = element('small', '', isLabelled ? tagFor(node, runs, way.includes(index)) : '');
    return element('li', '', name, tag, element('ul', '', ...subclassesOf(index).map(branch)));
  }

  function tagFor({ methods }: ClassNode, runs: boolean, isOnWay: boolean): string {
    const method = methods.find(({ name }) => name === call?.method);
    if (runs) return 'runs';
    if (method?.isAbstract) return 'abstract';
    if (method) return call?.isThroughSuper ? 'skipped' : 'overridden';
    return isOnWay ? 'not here' : '';
  }
}
