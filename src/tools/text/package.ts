import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The path of a file that comes with this package, such as `docs/cases`. */
export function packaged(file: string): string {
  return join(__dirname, '../../..', file);
}

export function readPackaged(file: string): string {
  return readFileSync(packaged(file), 'utf8');
}

/** A field of a parsed JSON value, if it is there and holds text. */
export function textField(value: unknown, name: string): string | undefined {
  const field: unknown = Reflect.get(Object(value), name);
  return typeof field === 'string' ? field : undefined;
}
