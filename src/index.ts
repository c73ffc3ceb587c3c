import './tools/players/inspection';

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

export { GameController } from './tools/replay/game-controller';
export { parseCommand, parseDeck } from './tools/replay/parse';
export { replay } from './tools/replay/replay-text';
export type { Problem } from './tools/replay/script-reader';

export { ComputerPlayer, type Strategy } from './tools/players/computer-player';
export { shuffledDecks } from './tools/players/decks';
export { simulate } from './tools/players/simulation';
export type { Statistics } from './tools/players/statistics';
export { CautiousPlayer } from './tools/players/cautious-player';
export { hintAbout } from './tools/players/hint-about';
export { RecklessPlayer } from './tools/players/reckless-player';
export { ThoroughPlayer } from './tools/players/thorough-player';
