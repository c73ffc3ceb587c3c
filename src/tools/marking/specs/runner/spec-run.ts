import type { Reader } from './stand-in';

/** One run of one spec file. Jest loads the environment and the transformer itself, so they find it here. */
export class SpecRun {
  static current: SpecRun;
  hasExited = false;
  /** The specs, counted from 0, during which a Replay has read. -1 stands for the time between specs. */
  readonly readers = new Set<number>();
  runningSpec = -1;

  /** Without a `reader`, the student's own Replay runs. */
  constructor(
    readonly code: Readonly<Record<string, string>>,
    readonly reader?: Reader,
    /** Once one of these specs has failed, the others need not run. */
    readonly decisive: readonly number[] = [],
    /** How long a spec may take, if not as long as at home. */
    readonly milliseconds?: number,
  ) {}
}
