// Stands in for node:crypto in a worker, so that a seed gives the same decks. `Random` needs only this.
import { sha512 } from '@noble/hashes/sha2.js';

interface Hash {
  update(data: string | Uint8Array): { digest(): Uint8Array };
}

export function createHash(): Hash {
  return {
    update: (data) => ({
      digest: () => sha512(typeof data === 'string' ? new TextEncoder().encode(data) : data),
    }),
  };
}
