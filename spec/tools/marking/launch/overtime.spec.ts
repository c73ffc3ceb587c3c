import { overtime } from '../../../../src/tools/marking/launch/overtime';

// The marker spins for 200 ms. What it got of them tells how busy the computer is.
afterEach(() => jest.restoreAllMocks());

it.each([
  ['has a core to itself', 1, 5, 0],
  ['shares its core with one other', 2, 5, 0],
  ['shares its core with three others', 4, 5, 10],
  ['shares its core with seven others', 8, 3, 18],
  ['hardly gets to run', 1000, 7, 133],
])('if the marker %s (1 in %d), a limit of %d seconds gets %d more', (_, sharers, limit, more) => {
  jest.spyOn(performance, 'now').mockReturnValueOnce(1000).mockReturnValue(1200);
  jest
    .spyOn(process, 'cpuUsage')
    .mockReturnValue({ user: 150_000 / sharers, system: 50_000 / sharers });
  expect(overtime(limit)).toBe(more);
});
