function area(kind: string, size: number): number {
  switch (kind) {
    case 'square':
      return size * size;
    case 'triangle':
      return (size * size) / 2;
    default:
      return 0;
  }
}
function corners(kind: string): number {
  switch (kind) {
    case 'square':
      return 4;
    default:
      return 0;
  }
}

console.log(area('triangle', 4), corners('triangle'));
