// A spec is a list of named checks. Each looks at what an attempt does, or at its syntax tree.
const ts = require('typescript');
const { GameController, parseCommand, parseDeck, ScriptedPlayer } = require('hanabi-oop');

/** Every node below this one that passes a test. */
function findAll(node, test) {
  const found = [];
  const visit = (child) => {
    if (test(child)) found.push(child);
    ts.forEachChild(child, visit);
  };
  ts.forEachChild(node, visit);
  return found;
}

/** The declaration of something that the attempt must export. */
function exported(attempt, name) {
  const { checker, tree } = attempt;
  const module = checker.getSymbolAtLocation(tree);
  let symbol = module && checker.tryGetMemberInModuleExports(name, module);
  if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
  if (symbol) return symbol.declarations[0];
  const hidden = tree.statements.find((statement) => statement.name?.text === name);
  return attempt.fail(
    hidden,
    hidden ? `Write \`export\` before ${name}.` : `Write ${name}, and export it.`,
  );
}

/** A member of a class, its own or inherited, if it is declared in the attempt. */
function member(attempt, className, name) {
  const type = attempt.checker.getTypeAtLocation(exported(attempt, className));
  return type.getProperty(name)?.declarations.find((node) => node.getSourceFile() === attempt.tree);
}

/** The place for a hint about a method: the method if it is written, or else its class. */
const placeOf = (attempt, className, name) =>
  member(attempt, className, name) ?? exported(attempt, className);

const has = (node, modifier) =>
  (ts.getCombinedModifierFlags(node) & ts.ModifierFlags[modifier]) !== 0;

/** Fails if the attempt asks an object for its class. */
function forbidAskingForClass(attempt, advice) {
  const [question] = findAll(
    attempt.tree,
    (node) =>
      node.kind === ts.SyntaxKind.InstanceOfKeyword ||
      (ts.isPropertyAccessExpression(node) && node.name.text === 'constructor'),
  );
  if (question)
    attempt.fail(
      question,
      `This asks an object for its class, which is a switch in other words.\n${advice}`,
    );
}

/** Runs `work` with a method replaced. The replacement is handed the real call, and its arguments. */
function spying(holder, name, spy, work) {
  const real = holder[name];
  holder[name] = function (...args) {
    return spy(() => real.apply(this, args), ...args);
  };
  try {
    return work();
  } finally {
    holder[name] = real;
  }
}

function gameOf(Kind, deck) {
  const seatAs = (name) => (board, seat) => new Kind(name, board, seat);
  return new GameController(parseDeck(deck), seatAs('first'), seatAs('second'));
}

/** What every subclass of ScriptedPlayer promises: it hands the command to `super.move`, once. */
function checkMoveThroughSuper(attempt, className, deck, line) {
  const player = gameOf(attempt.exports[className], deck).currentPlayer;
  const cmd = parseCommand(line);
  const outcomes = [];
  let isInsideSuper = false;

  function superMove(proceed, given) {
    if (outcomes.length > 0)
      attempt.failHere(
        'This makes a second move. Call `super.move(cmd)` once, and keep its outcome in a constant.',
      );
    if (given !== cmd)
      attempt.failHere(
        `The player was told "${cmd}", but this carries out "${given}".\nCode that uses a Player relies on it to carry out the command that it is given.`,
      );
    isInsideSuper = true;
    outcomes.push(proceed());
    isInsideSuper = false;
    return outcomes[0];
  }
  function execute(proceed) {
    if (!isInsideSuper)
      attempt.failHere(
        'This is a copy of what ScriptedPlayer.move does. Call `super.move(cmd)` in its place.',
      );
    return proceed();
  }
  const returned = spying(ScriptedPlayer.prototype, 'move', superMove, () =>
    spying(cmd, 'execute', execute, () => player.move(cmd)),
  );

  const place = placeOf(attempt, className, 'move');
  if (outcomes.length === 0)
    attempt.fail(
      place,
      `For "${cmd}", this method makes no move. Call \`super.move(cmd)\` on every path.`,
    );
  if (returned !== outcomes[0])
    attempt.fail(place, 'Return the very outcome that `super.move(cmd)` gave you.');
}

module.exports = {
  checkMoveThroughSuper,
  exported,
  findAll,
  forbidAskingForClass,
  gameOf,
  has,
  member,
  placeOf,
  spying,
};
