import { rmSync } from 'node:fs';
import { Random } from '../../../../src/tools/players/random';
import { lecturers, LINES, points } from '../../../support/marks';

const newLecturer = lecturers();
const WEIGHTS = [2, 3, 2, 2, 1, 1, 1, 1];
const TABLES = ['marks.csv', 'design.csv'];
const TAG = 'hanabi record';

/** What a lecturer would remember about one student. */
class Memory {
  work = 'first';
  machine = 50;
  points = [...'11111111'];
  pointsFor = 'first';
  score = '';
  scoreFor = '';

  give(field, value) {
    if (field === 'score') [this.score, this.scoreFor] = [value, this.work];
    else [this.points[LINES.indexOf(field)], this.pointsFor] = [value, this.work];
  }

  get isWaiting() {
    return this.pointsFor !== this.work || (this.score !== '' && this.scoreFor !== this.work);
  }

  confirm() {
    this.pointsFor = this.scoreFor = this.work;
  }

  get grade() {
    const earned = this.points.reduce((sum, given, at) => sum + Number(given) * WEIGHTS[at], 0);
    const mean = (Number(this.score || this.machine) + (100 * earned) / 26) / 2;
    return this.isWaiting ? '' : String(Math.round(mean));
  }
}

it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 32])(
  'random steps with the seed %d give the marks of a simple model, or none',
  async (seed) => {
    const [me, random] = [newLecturer(), new Random(seed)];
    const pick = (items) => items[random.below(items.length)];
    const model = { a: new Memory(), b: new Memory(), c: new Memory() };
    const copies: string[][] = [];
    const handIn = (name) => ({ [name]: { score: model[name].machine, code: model[name].work } });
    const anyValue = () =>
      pick([
        [pick(LINES), pick(['0', '1', '2'])],
        ['score', pick(['', '0', '75'])],
      ]);
    let scores = 0;
    async function expectModelOrNone() {
      const { grades } = await me.giveBack();
      for (const name of Object.keys(model))
        expect(['', model[name].grade]).toContain(grades[name]);
    }
    const steps = [
      function markAll() {
        me.mark({ ...handIn('a'), ...handIn('b'), ...handIn('c') }, { isUpdate: false });
      },
      function newWork(name) {
        Object.assign(model[name], {
          work: pick(['first', 'second', 'third']),
          machine: random.below(101),
        });
        me.mark(handIn(name));
      },
      function type(name) {
        const [field, value] = anyValue();
        me.type(name, { [field]: value });
        model[name].give(field, value);
      },
      function editTable(name) {
        const [field, value] = anyValue();
        if (me.rows('design.csv').some((row) => row.submission === name && row[field] === value))
          return;
        me.edit('design.csv', name, { [field]: value });
        model[name].give(field, value);
      },
      function confirm(name) {
        me.type(name, { confirm: '' });
        model[name].confirm();
      },
      async function typeInCopies(name) {
        const [field, first] = anyValue();
        const second = field === 'score' ? first : pick(['0', '1', '2']);
        const others = [first, second].map((value) => {
          const other = me.copyTo(newLecturer());
          other.type(name, { [field]: value });
          return other;
        });
        for (const other of [...random.shuffled(others), pick(others)]) await me.merge(other);
        model[name].give(field, first);
        if (first === second) return;
        expect((await me.giveBack()).grades[name]).toBe('');
        me.type(name, { [field]: first });
      },
      function saveOldCopy() {
        const [table, text] = pick(copies);
        me.file(table, text);
      },
      function sort() {
        me.edit('design.csv', '', {}, random.shuffled(me.rows('design.csv')));
      },
      async function swapSomeColumns() {
        const [rows, columns] = [
          me.rows('design.csv'),
          pick([[TAG], ['submission'], ['submission', ...LINES]]),
        ];
        const moved = random.shuffled(rows);
        const mixed = rows.map((row, at) => ({
          ...row,
          ...Object.fromEntries(columns.map((name) => [name, moved[at][name]])),
        }));
        me.edit('design.csv', '', {}, mixed);
        await expectModelOrNone();
        rmSync(me.file('design.csv'));
      },
      async function saveTableOfAnotherCopy(name) {
        // The other marker has an old table, and types a score that nobody else gives.
        const other = me.copyTo(newLecturer());
        const score = String(++scores);
        other.file('design.csv', pick(copies.filter(([table]) => table === 'design.csv'))[1]);
        other.edit('design.csv', name, { score });
        const merged = pick([true, false]) && (await me.merge(other.file('design.csv')));
        if (!merged) me.file('design.csv', other.read('design.csv'));
        if (merged && merged.stdout.includes('for other work')) return;
        model[name].give('score', score);
        await expectModelOrNone();
        rmSync(me.file('design.csv'));
        me.type(name, { score });
      },
    ];

    await steps[0]('');
    for (const name of Object.keys(model)) me.type(name, points('11111111'));
    for (let step = 0; step < 80; step++) {
      copies.push(
        ...TABLES.filter((table) => me.has(table)).map((table) => [table, me.read(table)]),
      );
      await pick(steps)(pick(Object.keys(model)));
      expect((await me.giveBack()).grades).toEqual({
        a: model.a.grade,
        b: model.b.grade,
        c: model.c.grade,
      });
    }
  },
);
