import type { Place } from '../compiler/syntax';
import { type CallLine, type Lens, lineFor, resultOf } from './call-line';
import { type Frame, type Variable, type Watcher, watching } from './frame';
import { labelOf } from './labels';
import type { Picture, Pictures, Scene } from './pictures';
import { Call, runningCall } from './probe';
import { shortFormOf } from './short-form';

export const MAX_MOMENTS = 2000;
const MAX_WAITING = 8;

/** One stop in a run. */
export interface Moment {
  readonly kind: 'line' | 'field' | 'call' | 'return' | 'end';
  /** The method that is running, as an index into the calls. */
  readonly call?: number;
  readonly place?: Place;
  /** What happens, unless it is a line or the call of a method. */
  readonly text?: string;
  readonly picture: Picture;
  /** How much of the output has been printed. */
  readonly printed?: number;
}

/** A call, with the index of its first moment, and of the first at which it is over. */
export interface TimedCall extends CallLine {
  readonly begins: number;
  ends?: number;
}

export interface Watch {
  readonly lens: Lens;
  readonly pictures: Pictures;
  readonly limit: number;
  readonly printed?: () => number;
}

/** A run in the order of time. Each moment has its own picture, and nothing is folded. */
export class Moments implements Watcher {
  readonly all: Moment[] = [];
  readonly calls: TimedCall[] = [];
  /** The text of each file that reports its lines. */
  readonly sources = new Map<string, string>();
  readonly #watch: Watch;
  readonly #indexes = new WeakMap<Frame, number>();
  /** The top level of each file. */
  readonly #tops = new Map<string, Frame>();
  /** The functions that have begun and not ended, the latest last. */
  readonly #live: Frame[] = [];
  #top: Frame | undefined;
  #isCut = false;

  /** It watches until `finish`, or until it is full. */
  constructor(watch: Watch) {
    this.#watch = watch;
    watching.watcher = this;
  }

  /** It says so, if there were more moments. */
  get cut(): string | undefined {
    return this.#isCut
      ? `There were more steps. Only the first ${this.#watch.limit} are shown.`
      : undefined;
  }

  read(frame: Frame, source: string): void {
    this.sources.set(frame.file, source);
    this.#tops.set(frame.file, frame);
    this.#top ??= frame;
  }

  begin(frame: Frame): void {
    if (!this.#accepts(frame)) return;
    this.#live.push(frame);
    if (frame instanceof Call) {
      const depth = (this.calls[this.#indexAround(frame.caller) ?? -1]?.depth ?? -1) + 1;
      this.#indexes.set(frame, this.calls.length);
      this.calls.push({ ...lineFor(frame, depth, this.#watch.lens), begins: this.all.length });
    }
    this.#add('call', frame, frame instanceof Call ? {} : { text: `${frame.name} is called.` });
  }

  line(frame: Frame): void {
    if (this.#tops.get(frame.file) === frame) this.#top = frame;
    if (this.#accepts(frame)) this.#add('line', frame);
  }

  field(object: object, name: string, place: Place): void {
    const text = `The field ${name} of ${labelOf(object)} is about to get its first value.`;
    if (this.#accepts()) this.#add('field', this.#live.at(-1), { text, place, object });
  }

  end(frame: Frame): void {
    if (!this.#live.includes(frame)) return;
    const { name, thrown, value, file, hasReturned } = frame;
    const line = this.calls[this.#indexes.get(frame) ?? -1];
    if (line && frame instanceof Call)
      Object.assign(line, { ends: this.all.length, thrown, result: resultOf(frame) });
    if (this.sources.has(file) && this.#accepts(frame)) {
      const how = hasReturned ? `returns ${shortFormOf(value)}` : 'is over';
      const result: Variable[] = value === undefined ? [] : [['it returns', '', () => value]];
      this.#add('return', frame, { text: `${name} ${thrown ? `throws ${thrown}` : how}.`, result });
    }
    this.#live.splice(this.#live.indexOf(frame), 1);
  }

  /** Adds the last moment, which there is always room for. */
  finish(): void {
    watching.watcher = undefined;
    this.#live.length = 0;
    this.#add('end');
  }

  #accepts(frame?: Frame): boolean {
    const call = frame instanceof Call ? frame : runningCall();
    if (call && !this.#watch.lens.isShown(call)) return false;
    this.#isCut = this.all.length >= this.#watch.limit;
    if (this.#isCut) watching.watcher = undefined;
    return !this.#isCut;
  }

  #indexAround(call: Call | undefined): number | undefined {
    return call && (this.#indexes.get(call) ?? this.#indexAround(call.caller));
  }

  /** The variables at the top level of a frame's file, and then its own. */
  #scopesOf(frame: Frame | undefined, result: readonly Variable[] = []): Scene['scopes'] {
    const top = this.#tops.get(frame?.file ?? '') ?? this.#top;
    const scopes = top ? [{ label: 'top', title: top.name, variables: top.variables }] : [];
    if (!frame || frame === top) return scopes;
    const { length } = this.#live.filter(({ name }) => name === frame.name);
    // Two functions with no name need not be the same one.
    const title =
      length > 1 && !frame.name.includes(' ') ? `${frame.name}, ${length} deep` : frame.name;
    return [...scopes, { label: 'running', title, variables: [...frame.variables, ...result] }];
  }

  #add(
    kind: Moment['kind'],
    frame?: Frame,
    more: { text?: string; place?: Place; object?: object; result?: Variable[] } = {},
  ): void {
    const call = frame instanceof Call ? frame : undefined;
    const waiting = this.#live.filter((one) => one !== frame);
    waiting.splice(MAX_WAITING / 2, waiting.length - MAX_WAITING);
    const picture = this.#watch.pictures.take({
      scopes: this.#scopesOf(frame, more.result),
      waiting: [...waiting.flatMap(variablesWithThis), ...(this.#top?.variables ?? [])],
      object: more.object ?? call?.object,
      self: more.object ? labelOf(more.object) : (call?.label ?? ''),
    });
    this.all.push({
      kind,
      call: kind === 'field' ? undefined : this.#indexAround(call),
      place: more.place ?? (frame && { file: frame.file, line: frame.line }),
      text: more.text,
      picture,
      printed: this.#watch.printed?.(),
    });
  }
}

function variablesWithThis(frame: Frame): readonly Variable[] {
  return frame instanceof Call
    ? [['this', '', () => frame.object], ...frame.variables]
    : frame.variables;
}
