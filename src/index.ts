export type { Board, Seat } from './board/board';
export { Card, type Color, type Rank } from './board/card';
export type { Knowledge } from './board/knowledge';
export type { Outcome } from './board/outcome';
export type { Ending, Result } from './board/result';
export type { Table } from './board/table';
export type { HiddenCard, View, VisibleCard } from './board/view';

export { Command } from './commands/command';
export { DropCard } from './commands/drop-card';
export { parseCommand, parseDeck } from './commands/parser';
export { PlayCard } from './commands/play-card';
export { Tell, TellColor, TellRank } from './commands/tell';

export { GameController, type PlayerFactory } from './game-controller';
export { Player } from './players/player';
export { ScriptedPlayer } from './players/scripted-player';

export { replay } from './replay/replay-text';
export type { Problem } from './replay/script-reader';

export { ComputerPlayer, type Strategy } from './live/computer-player';
export { shuffledDecks } from './live/decks';
export { simulate } from './live/simulation';
export type { Statistics } from './live/statistics';
export { CautiousPlayer } from './live/strategies/cautious-player';
export { hintAbout } from './live/strategies/hint-about';
export { RecklessPlayer } from './live/strategies/reckless-player';
export { ThoroughPlayer } from './live/strategies/thorough-player';
