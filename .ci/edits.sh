#!/usr/bin/env bash
# Edits a copy as a student would. The suite must judge only what the solution does.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -a "$root/." "$work"
cd "$work"

# Applies the Perl expression $2 to the file $1, and fails if that changes nothing.
edit() {
  perl -0pi.before -e "$2" "$1"
  if cmp -s "$1" "$1.before"; then echo "$1 was not changed by $2" && exit 1; fi
  rm "$1.before"
}

solution=src/solution
edit $solution/table.ts 's/card.rank === (this.top\(card.color\) \+ 1)/$1 === card.rank/'
edit $solution/board.ts 's/^/\/\/ My own note.\n/; s/#riskyPlays/#gambles/g; s/\bmisfit\b/doubt/g'
edit $solution/knowledge.ts 's/(  colors\(\).*?\n\n)(  ranks\(\).*?\n\n)/$2$1/s'
edit docs/lessons/examples/1-one-heap.ts 's/(second = new Pen\()heap/$1new Heap(10)/'
edit docs/lessons/examples/5-narrow.ts 's/pet: Dog/pet: Pet/'
npm test 2>&1 | tail -n 6

edit $solution/table.ts 's/ \+ 1 === / < /'
npm run --silent build
if npm run --silent rules 2>message; then exit 1; fi
grep '✕' message
