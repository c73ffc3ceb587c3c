function double(n: number): number {
  return 2 * n;
}
console.log(double(4));
console.log(double('four'));
