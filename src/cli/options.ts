import { parseArgs, type ParseArgsConfig } from 'node:util';
import { causeOf } from './output';

/** `parseArgs`, with an error that lists the valid options. */
export function parseOptions<T extends ParseArgsConfig>(
  config: T,
): ReturnType<typeof parseArgs<T>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const [firstSentence] = causeOf(error).split(/\.\s/);
    const names = Object.keys(config.options ?? {}).map((name) => `--${name}`);
    throw new Error(`${firstSentence}; the options are ${names.join(', ')}`, { cause: error });
  }
}
