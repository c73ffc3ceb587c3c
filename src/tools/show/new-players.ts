import { Player } from '../../solution/players/player';

/**
 * Runs `work`, and also returns every player that it made, even one that another player keeps in a
 * # field. Player's constructor sets `name`, so a setter for it sees each new player.
 */
export function withNewPlayers<T>(work: () => T): [T, Player[]] {
  const players: Player[] = [];
  Object.defineProperty(Player.prototype, 'name', {
    configurable: true,
    set(this: Player, value: unknown) {
      Object.defineProperty(this, 'name', {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
      });
      players.push(this);
    },
  });
  try {
    return [work(), players];
  } finally {
    Reflect.deleteProperty(Player.prototype, 'name');
  }
}
