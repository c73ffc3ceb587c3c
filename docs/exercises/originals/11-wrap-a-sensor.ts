export interface Sensor {
  name(): string;
  read(): number;
}

export class Thermometer implements Sensor {
  name(): string {
    return 'thermometer';
  }
  read(): number {
    return 21.6;
  }
}

export class Scale implements Sensor {
  name(): string {
    return 'scale';
  }
  read(): number {
    return 3.2;
  }
}

export class Rounded extends Thermometer {
  override read(): number {
    return Math.round(super.read());
  }
}
