// console.log cannot see # fields, and would print `Table {}`. This tells it what to print.
import { inspect } from 'node:util';
import { Board } from '../../solution/board';
import { Knowledge } from '../../solution/knowledge';
import { Table } from '../../solution/table';
import { Statistics } from './statistics';

function inspectAs<T extends object>(prototype: T, describe: (object: T) => string): void {
  Object.defineProperty(prototype, inspect.custom, {
    value(this: T): string {
      return `${prototype.constructor.name} { ${describe(this)} }`;
    },
  });
}

inspectAs(Table.prototype, String);
inspectAs(
  Knowledge.prototype,
  (knowledge) => `colors: ${knowledge.colors().join(' ')}, ranks: ${knowledge.ranks().join(' ')}`,
);
inspectAs(Board.prototype, ({ turn, cardsLeft }) => `turn: ${turn}, cardsLeft: ${cardsLeft}`);
inspectAs(Statistics.prototype, ({ games, mean }) => `games: ${games}, mean: ${mean}`);
