import './tools/players/inspection';

export type { Board, Seat } from './solution/board';
export { Card, type Color, type Rank } from './solution/card';
export { Command, DropCard, PlayCard, Tell, TellColor, TellRank } from './solution/commands';
export type { Knowledge } from './solution/knowledge';
export type { Ending, Outcome, Result } from './solution/outcome';
export { Player, ScriptedPlayer } from './solution/players';
export type { Table } from './solution/table';
export type { HiddenCard, View, VisibleCard } from './solution/view';

export { GameController, type PlayerFactory } from './tools/replay/game-controller';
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
