import './tools/live/inspection';

export type { Board, Seat } from './solution/board/board';
export { Card, type Color, type Rank } from './solution/board/card';
export type { Knowledge } from './solution/board/knowledge';
export type { Outcome } from './solution/board/outcome';
export type { Ending, Result } from './solution/board/result';
export type { Table } from './solution/board/table';
export type { HiddenCard, View, VisibleCard } from './solution/board/view';

export { Command } from './solution/commands/command';
export { DropCard } from './solution/commands/drop-card';
export { PlayCard } from './solution/commands/play-card';
export { Tell, TellColor, TellRank } from './solution/commands/tell';

export type { PlayerFactory } from './solution/game-controller';
export { Player } from './solution/players/player';
export { ScriptedPlayer } from './solution/players/scripted-player';

export { GameController } from './tools/api/game-controller';
export { parseCommand, parseDeck } from './tools/input/parse';
export { replay } from './tools/replay/replay-text';
export type { Problem } from './tools/input/script-reader';

export { ComputerPlayer, type Strategy } from './tools/live/computer-player';
export { shuffledDecks } from './tools/decks/decks';
export { simulate } from './tools/live/simulation';
export type { Statistics } from './tools/live/statistics';
export { CautiousPlayer } from './tools/live/strategies/cautious-player';
export { hintAbout } from './tools/hints/hint-about';
export { RecklessPlayer } from './tools/live/strategies/reckless-player';
export { ThoroughPlayer } from './tools/live/strategies/thorough-player';
