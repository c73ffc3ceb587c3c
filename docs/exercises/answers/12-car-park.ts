abstract class Vehicle {
  constructor(protected readonly hours: number) {}

  ticket(): string {
    return `${this.place()}: ${this.fee()}`;
  }
  abstract fee(): number;
  abstract metres(): number;
  protected abstract place(): string;
}

class Car extends Vehicle {
  override fee(): number {
    return 2 * this.hours;
  }
  override metres(): number {
    return 5;
  }
  protected override place(): string {
    return this.hours > 8 ? 'roof' : 'ground floor';
  }
}

class Bike extends Vehicle {
  override fee(): number {
    return Math.max(this.hours - 2, 0);
  }
  override metres(): number {
    return 1;
  }
  protected override place(): string {
    return 'shed';
  }
}

class Bus extends Vehicle {
  override fee(): number {
    return 10 + 5 * this.hours;
  }
  override metres(): number {
    return 12;
  }
  protected override place(): string {
    return 'yard';
  }
}

class Van extends Vehicle {
  override fee(): number {
    return Math.min(3 * this.hours, 20);
  }
  override metres(): number {
    return 7;
  }
  protected override place(): string {
    return this.hours > 8 ? 'yard' : 'ground floor';
  }
}

/** The only code that looks at the words. */
function parse(line: string): Vehicle {
  const words = line.split(' ');
  const hours = Number(words[1]);
  if (words[0] === 'car') return new Car(hours);
  if (words[0] === 'bike') return new Bike(hours);
  if (words[0] === 'bus') return new Bus(hours);
  if (words[0] === 'van') return new Van(hours);
  throw new Error(`There is no place for a ${words[0]}.`);
}

export function income(lines: string[]): number {
  let sum = 0;
  for (const line of lines) sum += parse(line).fee();
  return sum;
}

export function metres(lines: string[]): number {
  let sum = 0;
  for (const line of lines) sum += parse(line).metres();
  return sum;
}

export function ticket(line: string): string {
  return parse(line).ticket();
}
