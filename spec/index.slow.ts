import * as api from '../src/index';
import { read } from './support/files';

it('the API exports exactly the values that its page promises', () => {
  const promised = read('docs/api.md')
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .flatMap((row) => row.split('|')[2].match(/(?<=`)\w+(?=`)/g) ?? []);
  expect(Object.keys(api).sort()).toEqual(promised.sort());
});
