import { getSystemErrorMap } from 'node:util';

/** The message of an error. For a system error, plain words such as "permission denied". */
export function causeOf(error: unknown): string {
  if (typeof error !== 'object' || error === null || !('message' in error)) return String(error);
  const systemError = 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return systemError?.[1] ?? String(error.message);
}

/** Does something that may fail, and returns the cause if it does. */
export function problemWith(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
