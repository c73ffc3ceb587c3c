abstract class ShoppingList {
  text(items: string[]): string {
    if (items.length === 0) return 'Nothing to buy.';
    const lines = items.map((item, position) => this.line(item, position));
    lines.push(`${items.length} in all`);
    return lines.join('\n');
  }
  protected abstract line(item: string, position: number): string;
}

export class DashList extends ShoppingList {
  protected override line(item: string): string {
    return `- ${item}`;
  }
}

export class NumberedList extends ShoppingList {
  protected override line(item: string, position: number): string {
    return `${position + 1}. ${item}`;
  }
}
