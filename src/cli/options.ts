import { parseArgs, type ParseArgsConfig } from 'node:util';
import { causeOf } from '../tools/support/cause';
import { fieldOf } from '../tools/support/fields';
import { quote } from '../tools/support/quote';
import { HELP } from './help';
import { EXIT, type Io, type Subcommand } from './io';

const MAX_TIMEOUT = 3600;

const HELP_OPTION = { help: { type: 'boolean', short: 'h' } } as const;

export type Parsed<T extends ParseArgsConfig> = ReturnType<typeof parseArgs<T>>;

/** A command that first reads its options. Each answers --help, and refuses an unknown option. */
export function subcommand<const T extends ParseArgsConfig>(
  config: T,
  action: (parsed: Parsed<T>, io: Io) => number | Promise<number>,
  help = HELP,
): Subcommand {
  return (args, io) => {
    const parsed = parseOptions<T>({
      ...config,
      args,
      options: { ...config.options, ...HELP_OPTION },
    });
    if (!fieldOf(parsed.values, 'help')) return action(parsed, io);
    io.print(help);
    return EXIT.ok;
  };
}

/** `parseArgs`, with an error that lists the valid options. */
function parseOptions<T extends ParseArgsConfig>(config: T): Parsed<T> {
  try {
    return parseArgs<T>({ ...config, args: withNegativeValuesAttached(config.args ?? []) });
  } catch (error) {
    const [firstSentence] = causeOf(error).split(/\.\s/);
    const names = Object.keys(config.options ?? {}).map((name) => `--${name}`);
    throw new Error(`${firstSentence}; the options are ${names.join(', ')}`, { cause: error });
  }
}

/** `parseArgs` takes the -3 of `--games -3` for an option, and could not say what is valid. */
function withNegativeValuesAttached(args: readonly string[]): string[] {
  const at = args.findIndex((arg, index) => /^--\w+ -\d/.test(`${arg} ${args[index + 1]}`));
  if (at < 0 || args.slice(0, at).includes('--')) return [...args];
  return withNegativeValuesAttached(args.toSpliced(at, 2, `${args[at]}=${args[at + 1]}`));
}

export function wholeNumberOption(
  option: string,
  text: string,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new Error(`${option} must be a whole number from ${least} to ${most}, not ${quote(text)}`);
}

export function timeoutOption(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_TIMEOUT) return seconds;
  throw new Error(
    `--timeout must be seconds, above 0 and up to ${MAX_TIMEOUT}, not ${quote(text)}`,
  );
}
