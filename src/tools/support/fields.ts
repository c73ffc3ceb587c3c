/** A field of a value of which nothing is known, such as parsed JSON or a thrown error. */
export function fieldOf(value: unknown, name: string): unknown {
  return Reflect.get(Object(value), name);
}

export function textField(value: unknown, name: string): string | undefined {
  const field = fieldOf(value, name);
  return typeof field === 'string' ? field : undefined;
}

export function isFunction(value: unknown): value is (...args: unknown[]) => unknown {
  return typeof value === 'function';
}
