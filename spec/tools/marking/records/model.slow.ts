import { Random } from '../../../../src/tools/players/random';
import { lecturers, LINES, points } from '../../../support/marks';

const newLecturer = lecturers();
const WEIGHTS = [2, 3, 2, 2, 1, 1, 1, 1];
const TABLES = ['marks.csv', 'design.csv', 'new-work.csv'];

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
  'random steps with the seed %d give the marks that a simple model gives',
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
        if (me.has('new-work.csv') && pick([true, false])) me.deleteRows('new-work.csv', name);
        else me.type(name, { confirm: '' });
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
