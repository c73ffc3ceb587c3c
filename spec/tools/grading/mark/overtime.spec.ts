import { overtime } from '../../../../src/tools/grading/mark/overtime';

afterEach(() => jest.restoreAllMocks());

it.each([
  ['has a core to itself', 1, 0],
  ['shares its core with one other', 2, 0],
  ['shares its core with three others', 4, 10],
  ['hardly gets to run', 1000, 95],
])('a limit of 5 seconds, if the marker %s', (_, sharers, extraSeconds) => {
  jest.spyOn(performance, 'now').mockReturnValueOnce(0).mockReturnValue(200);
  jest.spyOn(process, 'cpuUsage').mockReturnValue({ user: 200_000 / sharers, system: 0 });
  expect(overtime(5)).toBe(extraSeconds);
});
