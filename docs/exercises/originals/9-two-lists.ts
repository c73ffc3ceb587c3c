export class DashList {
  text(items: string[]): string {
    if (items.length === 0) return 'Nothing to buy.';
    const lines = items.map((item) => `- ${item}`);
    lines.push(`${items.length} in all`);
    return lines.join('\n');
  }
}

export class NumberedList {
  text(items: string[]): string {
    if (items.length === 0) return 'Nothing to buy.';
    const lines = items.map((item, position) => `${position + 1}. ${item}`);
    lines.push(`${items.length} in all`);
    return lines.join('\n');
  }
}
