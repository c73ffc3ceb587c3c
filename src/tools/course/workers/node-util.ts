// Stands in for node:util in a worker. `inspect` is Node's own code, so objects print as they do there.
export { format, inspect, stripVTControlCharacters } from 'node-inspect-extracted';

// A browser cannot tell a proxy from its target, so each one is noted when it is made.
const proxies = new Set<unknown>();
const { revocable } = Proxy;
globalThis.Proxy = new Proxy(Proxy, {
  construct(Real, [target, handler]: [object, object]): object {
    const proxy = new Real(target, handler);
    proxies.add(proxy);
    return proxy;
  },
});
Proxy.revocable = (target, handler) => {
  const made = revocable(target, handler);
  proxies.add(made.proxy);
  return made;
};

const isProxy = (value: unknown): boolean => proxies.has(value);

/** Unlike `instanceof`, it never asks a proxy. */
function inherits(value: unknown, prototype: object): boolean {
  const above =
    typeof value === 'object' && value && !isProxy(value) && Reflect.getPrototypeOf(value);
  return above ? above === prototype || inherits(above, prototype) : false;
}

export const types = {
  isProxy,
  isMap: (value: unknown): boolean => inherits(value, Map.prototype),
  isSet: (value: unknown): boolean => inherits(value, Set.prototype),
  isModuleNamespaceObject: (): boolean => false,
};

export const getSystemErrorMap = (): Map<number, string[]> => new Map();
