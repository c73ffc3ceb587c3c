export function income(lines: string[]): number {
  return lines.length;
}
