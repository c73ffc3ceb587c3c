import { readWorksheet } from '../../../../src/tools/marking/return/read-worksheet';
import { scratchFiles } from '../../../support/files';

const file = scratchFiles();

/** Each grade is a name, an ID and a mark. */
function fill(lines, grades, column?) {
  const sheet = readWorksheet(file('sheet.csv', lines.join('\n')), column);
  const { text, warnings } = sheet.filledWith(
    grades.map(([name, id, final]) => ({ student: { name, id }, final })),
  );
  return { rows: text.trimEnd().split('\n'), warnings };
}

describe("Canvas's gradebook", () => {
  it('tells apart two IDs of 18 digits', () => {
    const sheet = [
      'Student,ID,Hanabi (8)',
      'Points Possible,,100',
      'A,123456789012345678,',
      'B,123456789012345679,',
    ];
    const grades = [
      ['a', '123456789012345678', 10],
      ['b', '123456789012345679', 20],
    ];
    expect(fill(sheet, grades, 'Hanabi (8)').rows.slice(2)).toEqual([
      'A,123456789012345678,10.00',
      'B,123456789012345679,20.00',
    ]);
  });

  it('keeps only the names, our column and the rows that we grade, and may have its columns in any order', () => {
    const sheet = [
      'Quiz (7),ID,Hanabi (8),Student,Notes,SIS User ID',
      '5,,20,  Points Possible,,',
      '1,7,,"A, a",old,s7',
      '2,8,EX,B,9,s8',
      '3,9,4,C,,s9',
    ];
    expect(
      fill(
        sheet,
        [
          ['a', '7', 50],
          ['b', '8', 50],
        ],
        'Hanabi (8)',
      ),
    ).toEqual({
      rows: ['ID,Hanabi (8),Student,SIS User ID', ',20,  Points Possible,', '7,10.00,"A, a",s7'],
      warnings: [expect.stringMatching(/^b has a mark, but row 4 .* is excused/)],
    });
  });
});

describe("Moodle's worksheet", () => {
  it('loses the comments and a locked grade, and may have its columns in any order', () => {
    const sheet = [
      'Grade,Feedback comments,Grade can be changed,Identifier,Maximum grade',
      ',"Old,\nvery",Yes,Participant 7,10',
      '3,,No,Participant 8,10',
    ];
    expect(
      fill(sheet, [
        ['a', '7', 50],
        ['b', '8', 50],
      ]),
    ).toEqual({
      rows: ['Grade,Grade can be changed,Identifier,Maximum grade', '5.00,Yes,Participant 7,10'],
      warnings: [expect.stringMatching(/^b has a mark, but row 3 .* is locked/)],
    });
  });

  it.each([
    [
      'Identifier,Full name,Status,Grade,Maximum grade',
      'Submitted for grading - -',
      'No submission',
    ],
    [
      'Идентификатор,Полное имя,Статус,Оценка,Максимальная оценка',
      'Отправлено для оценивания',
      'Нет ответа',
    ],
  ])('%s names a student who has handed in, and has no mark', (header, submitted, not) => {
    const sheet = [header, `P 7,A,${submitted},,10`, `P 8,B,${submitted},3,10`, `P 9,C,${not},,10`];
    expect(fill(sheet, [['a', '7', 50]])).toEqual({
      rows: [header, `P 7,A,${submitted},5.00,10`],
      warnings: [expect.stringMatching(/^B has handed in, as row 3 .* no mark/)],
    });
  });

  it.each([
    ['Identifier,Full name,Grade,Maximum grade', undefined],
    ['ID,Vollständiger Name,Note,Max', 'Note'],
  ])('%s gives no grade to a row whose name shares no word with the student', (header, column) => {
    const sheet = [header, 'P 7,"ÉLÈVE, Premier",,10', 'P 8,Somebody Else,,10'];
    expect(
      fill(
        sheet,
        [
          ['Eleve Un', '7', 50],
          ['Student Two', '8', 50],
        ],
        column,
      ),
    ).toEqual({
      rows: [header, 'P 7,"ÉLÈVE, Premier",5.00,10'],
      warnings: [expect.stringMatching(/^Student Two has a mark.*another assignment/)],
    });
  });
});

describe("Moodle's worksheet for teams", () => {
  const gradesOf = (teams, grades) => {
    const { rows, warnings } = fill(
      ['Identifier,Group,Grade,Maximum grade', ...teams.map((team) => `P 1,${team},,100`)],
      grades,
    );
    return [...rows.slice(1).map((row) => row.split(',')[2]), ...warnings];
  };

  it('matches a name as Moodle writes it', () => {
    const grades = [
      ['Team 1.1', '1', 10],
      ['Team 11', '2', 20],
      ['AB c', '3', 30],
    ];
    expect(gradesOf(['Team 11', 'Team 1.1', 'Team 1 1', 'A/B_c'], grades)).toEqual([
      '20.00',
      '10.00',
      '30.00',
    ]);
  });

  it('gives no grade if two marks fit one row', () => {
    expect(
      gradesOf(
        ['AB'],
        [
          ['AB', '1', 10],
          ['AB', '2', undefined],
        ],
      ),
    ).toEqual([expect.stringContaining('fits AB too')]);
  });

  it('gives no grade if one mark fits two teams', () => {
    expect(gradesOf(['A/B', 'AB'], [['AB', '1', 10]])[0]).toContain('the same file name');
  });
});
