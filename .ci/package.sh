#!/usr/bin/env bash
# Installs the package with nothing beside it, and uses it as a lecturer and a student would.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Installs from $2 into the new folder $1, and runs every command there.
use_every_command() {
  mkdir -p "$work/$1/class" && cd "$work/$1"
  echo '{}' >package.json
  npm install --silent "$2"
  cp "$root/docs/examples/hopeful-player.ts" .
  cp -r "$root/src/solution" class/student
  game=handout/examples/first-game.in

  npx hanabi kit handout
  npx hanabi $game | grep 'Turn: 7'
  npx hanabi --calls --player hopeful-player.ts $game | grep -c 'HopefulPlayer.decide'
  npx hanabi show $game
  echo quit | npx hanabi play | grep Seed
  npx hanabi simulate --games 10 --player hopeful-player.ts --against cautious | grep Difference
  npx hanabi run --calls class/student/main.ts <$game | grep -c 'ScriptedPlayer.move'
  npx hanabi check --case 25th node node_modules/hanabi-oop/dist/cli/main.js | grep '1 of 1'
  npx hanabi change ending-1 --out row
  node row/check.js node node_modules/hanabi-oop/dist/cli/main.js --change ending-1 | grep '8 of 8'
  npx hanabi design class/student --page design.html | grep 'Player is abstract'
  grep -v 'needs a clone' node_modules/hanabi-oop/docs/teacher/teaching.md |
    grep -oP '(?<=`)npx hanabi (show|change|course)[^`]*' | bash -ex
  npx hanabi mark class --out marks | grep 'student: 100 - its source is the same as that of our solution$'
  cp -r marks helper
  sed -i 's/^student,,.*/student,,2,2,2,2,2,2,2,0,,/' helper/design.csv
  npx hanabi merge marks helper
  node node_modules/hanabi-oop/dist/cli/main.js desk marks >address &
  until [ -s address ]; do kill -0 $! && sleep 0.2; done
  for page in 'student?student=student' desk.js desk.css; do
    node -e 'fetch(process.argv[1]).then((reply) => reply.text()).then(console.log)' "$(head -n 1 address)$page" | grep -cE 'hljs-keyword|Outbox'
  done
  kill $! && wait $!
  npx hanabi return marks
  grep '^student,,100,92,96,' marks/final.csv
}

(cd "$root" && npm pack --silent --pack-destination "$work")
use_every_command from-git "git+file://$root"
use_every_command from-file "$work"/hanabi-oop-*.tgz

# The starter builds and has one failing spec.
cd handout
npm install --silent
npm run --silent build
if npm test 2>message; then exit 1; fi
grep 'Tests: *1 failed, 1 total' message
# This is what makes npx refuse to fetch the unrelated package called hanabi.
npm config get yes | grep -x false

node "$root/.ci/workshop.js" .

# A type error comes with a hint, and a crash names the student's own line.
sed -i 's/return undefined;/return _line.append("x");/' src/replay.ts
if npm run --silent check 2>message; then exit 1; fi
grep -i 'hint' message
sed -i 's/return _line.*/throw new Error("Not yet.");/' src/replay.ts
if npm run --silent check >message; then exit 1; fi
grep -m 1 'src/replay.ts:5' message

# The sample by-the-plan passes its own specs and the kit's.
rm -r src dist
cp -r "$root/docs/examples/submissions/by-the-plan/src" .
cp "$root/docs/examples/submissions/by-the-plan/spec/replay.spec.ts" spec/short.spec.ts
npm test spec/ 2>&1 | tail -n 6
npm run --silent check | tail -n 3

# So does the solution. Handed in with the workshop, it gets full marks.
rm -r src spec/short.spec.ts dist
cp -r "$root/src/solution" src
npm test spec/replay.spec.ts 2>&1 | grep 'Tests: *1 passed, 1 total'
mkdir spec/support
cp -r "$root/spec/solution" spec/
cp "$root"/spec/support/{game,contract}.ts spec/support/
find spec -name '*.ts' -exec sed -i 's#/src/solution/#/src/#' {} +
npm test spec/solution 2>&1 | tail -n 6
npm run --silent check | tail -n 3
npm run --silent calls </dev/null | grep '| Turn: 7'
npm run --silent design >message
grep -A1 '^Findings' message | grep 'none found'
if grep -E 'Answer:|Which bodies' message; then exit 1; fi
cd ..
mkdir late
mv handout late/whole-kit
npx hanabi mark late --out marks --update | grep -E 'whole-kit: 100 - .*our solution, student$'
grep '^student,,marked,100' marks/marks.csv
