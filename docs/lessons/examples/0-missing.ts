function firstLong(words: string[]): string {
  const word = words.find((one) => one.length > 3);
  if (word === undefined) return 'none';
  return word.toUpperCase();
}
console.log(firstLong(['a', 'heap']));
console.log(firstLong(['a']));
