import { ScriptedPlayer } from 'hanabi-oop';

export class CountingPlayer extends ScriptedPlayer {
  riskyPlays = 0;

  // Override move() here.
}
