import { DOWNLOAD_IT, type PageData, type Job, type News, type Questions } from '../messages';

type AnswerTo<K extends keyof Questions> = ReturnType<Questions[K]>;

/** Starts the workers. A page's policy holds in them too, so they have no network. */
export class Workers {
  readonly #data: PageData;
  readonly #addresses = new Map<string, string>();
  readonly #assistant: Promise<Worker>;
  #spare: { starter: string; worker: Worker } | undefined;

  constructor(data: PageData) {
    this.#data = data;
    // The compiler reads its libraries while the student reads the page. A server's policy may forbid workers.
    this.#assistant = new Promise<Worker>((resolve, reject) => {
      const [worker, { port1, port2 }] = [this.#compiler(), new MessageChannel()];
      worker.onerror = reject;
      port1.onmessage = (): void => resolve(worker);
      worker.postMessage(['errorsIn', { file: '/sheet.ts', text: '' }], [port2]);
    }).catch(() => Promise.reject(new Error(DOWNLOAD_IT)));
  }

  /** It fails, with advice, if no worker can start. */
  get ready(): Promise<unknown> {
    return this.#assistant;
  }

  async ask<K extends keyof Questions>(
    name: K,
    ...args: Parameters<Questions[K]>
  ): Promise<AnswerTo<K>> {
    const { port1, port2 } = new MessageChannel();
    (await this.#assistant).postMessage([name, ...args], [port2]);
    return new Promise((resolve, reject) => {
      port1.onmessage = ({
        data,
      }: MessageEvent<{ answer: AnswerTo<K>; failure?: string }>): void => {
        port1.close();
        if (data.failure === undefined) resolve(data.answer);
        else reject(new Error(data.failure));
      };
    });
  }

  /** A worker with the compiler takes a while to start, so one waits for the next attempt. */
  prepareFor(starter: string): void {
    if (this.#spare?.starter === starter) return;
    this.#spare?.worker.terminate();
    this.#spare = { starter, worker: this.#compiler(starter) };
  }

  /** Runs a student's code in a fresh worker, until it ends or the `signal` stops it. */
  run(job: Job, signal: AbortSignal, print: (text: string) => void): Promise<News['end']> {
    signal.throwIfAborted();
    const worker = job.attempt ? this.#takeSpare(job.file) : this.#start('runner');
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(job, [port2]);
    // The worker reports a program's errors itself.
    worker.onerror = (event): void => event.preventDefault();
    return new Promise<News['end']>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(new Error('It was stopped.')));
      port1.onmessage = ({ data }: MessageEvent<News>): void =>
        data.end ? resolve(data.end) : print(String(data.printed));
    }).finally(() => {
      worker.terminate();
      port1.close();
      if (job.attempt) this.prepareFor(job.file);
    });
  }

  #takeSpare(starter: string): Worker {
    this.prepareFor(starter);
    const worker = this.#spare?.worker ?? this.#compiler(starter);
    this.#spare = undefined;
    return worker;
  }

  #compiler(starter?: string): Worker {
    const [worker, { fileTexts, sources }] = [this.#start('compiler'), this.#data];
    worker.postMessage({ fileTexts, sources, starter });
    return worker;
  }

  #start(name: keyof PageData['scripts']): Worker {
    const address =
      this.#addresses.get(name) ??
      URL.createObjectURL(new Blob([this.#data.scripts[name]], { type: 'text/javascript' }));
    this.#addresses.set(name, address);
    return new Worker(address);
  }
}
