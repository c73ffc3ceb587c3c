// The order in which `npm run rules` prints the solution's specs. Any others come last.
const ORDER = ['moves', 'endings', 'risk', 'players', 'game-controller', 'replay', 'parser'];

function placeOf(test) {
  const place = ORDER.findIndex((name) => test.path.endsWith(`${name}.spec.ts`));
  return place < 0 ? ORDER.length : place;
}

module.exports = class SimplestFirst {
  sort(tests) {
    return tests.toSorted((one, other) => placeOf(one) - placeOf(other));
  }

  cacheResults() {
    // The order does not depend on earlier runs.
  }
};
