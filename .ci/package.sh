#!/usr/bin/env bash
# Installs the package in an empty folder, and uses it as a lecturer and a student would.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

(cd "$root" && npm pack --silent --pack-destination "$work")
cd "$work"
echo '{}' >package.json
npm install --silent ./hanabi-oop-*.tgz
npx hanabi kit handout
npx hanabi show handout/examples/first-game.in

cp "$root/docs/examples/hopeful-player.ts" .
npx hanabi simulate --games 10 --player hopeful-player.ts --against cautious | grep Difference

# The starter builds and has one failing spec. With the solution in it, it gets full marks.
cd handout
npm install --silent
npm run --silent build
if npm test 2>message; then exit 1; fi
grep 'Tests: *1 failed, 1 total' message
rm -r src spec dist
cp -r "$root/src/solution" src
npm run --silent check | tail -n 3
mkdir ../class
mv ../handout ../class/student
cd "$work"
npx hanabi mark class --out marks | grep 'student: 100'
