import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import { causeOf } from '../../support/cause';
import { digestOf } from '../../support/digest';
import { fieldOf } from '../../support/fields';

const HOST = '127.0.0.1';
const MAX_BODY_BYTES = 1_000_000;
const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; frame-ancestors 'none'; form-action 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};

export interface Reply {
  readonly status?: number;
  readonly type?: string;
  readonly body?: string;
  readonly location?: string;
}

/** Answers a request such as `GET student`, or returns nothing if there is no such page. */
export type Answer = (request: string, values: URLSearchParams) => Reply | undefined;

/** Serves this computer alone, and only a browser that was given the address with its key. */
export class DeskServer {
  readonly #key = randomBytes(18).toString('hex');
  readonly #answer: Answer;
  readonly #server: Server;
  #host = '';

  constructor(answer: Answer) {
    this.#answer = answer;
    this.#server = createServer((request, response) => {
      void this.#replyTo(request)
        .catch((error: unknown): Reply => ({ status: 500, body: causeOf(error) }))
        .then(({ status = 200, type = 'text/plain', body, location }) => {
          if (location) response.setHeader('Location', location);
          response.setHeader('Content-Type', `${type}; charset=utf-8`);
          response.writeHead(status, HEADERS).end(body);
        });
    });
  }

  /** Returns the address to open. Port 0 stands for any free one. */
  async listen(port: number): Promise<string> {
    await once(this.#server.listen(port, HOST), 'listening');
    const { host } = new URL(`http://${HOST}:${Number(fieldOf(this.#server.address(), 'port'))}`);
    this.#host = host;
    return `http://${host}/${this.#key}/`;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #replyTo(request: IncomingMessage): Promise<Reply> {
    const { method, url = '', headers } = request;
    const [, key = '', page, query] = /^\/(\w+)\/([^?]*)\??(.*)/.exec(url) ?? [];
    const isFromHere =
      headers.host === this.#host &&
      [undefined, `http://${this.#host}`].includes(headers.origin) &&
      [undefined, 'none', 'same-origin'].includes(headers['sec-fetch-site']);
    // Comparing digests tells nobody how much of a guess was right.
    if (!isFromHere || digestOf(key) !== digestOf(this.#key)) {
      return {
        status: 403,
        body: 'Open the address that hanabi desk has printed. It is new at each start.',
      };
    }
    const isPost = method === 'POST';
    if (isPost && !(Number(headers['content-length']) <= MAX_BODY_BYTES))
      return { status: 413, body: 'This text is too long.' };
    const values = new URLSearchParams(isPost ? await text(request) : query);
    return (
      this.#answer(`${method} ${page}`, values) ?? { status: 404, body: 'There is no such page.' }
    );
  }
}
