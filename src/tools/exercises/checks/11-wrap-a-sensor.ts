import { type Attempt, call, type Checks } from '../attempt';
import { forbidAskingForClass } from './shared';

export const wrapASensor: Checks = {
  'Rounded is no kind of thermometer, and no kind of scale'(attempt: Attempt) {
    const above = ['Thermometer', 'Scale'].find(
      (name) => attempt.value('Rounded').prototype instanceof attempt.value(name),
    );
    const hint = `A subclass of ${above} can only ever be that. Let Rounded hold a sensor instead.`;
    attempt.demand(!above, attempt.exported('Rounded'), hint);
  },

  'it takes any sensor, and is a sensor'(attempt: Attempt) {
    const rounded = attempt.exported('Rounded');
    const accepts = (type: string): boolean =>
      attempt.compilesWith(`(given: ${type}) => new Rounded(given);`);
    const hint =
      'Its constructor needs one parameter, of a type that fits every sensor and nothing else.';
    attempt.demand(accepts('Sensor') && !accepts('number'), rounded, hint);
    attempt.demand(
      attempt.compilesWith('(rounded: Rounded): Sensor => rounded;'),
      rounded,
      'A Rounded must have all that a Sensor has. Write `implements Sensor`, and the compiler tells you what is missing.',
    );
  },

  'nothing asks a sensor for its class'(attempt: Attempt) {
    forbidAskingForClass(
      attempt,
      'Call its methods. That works for sensors that nobody has written yet.',
    );
  },

  'it has the name of its sensor'(attempt: Attempt) {
    const name = call(attempt.make('Rounded', { name: () => 'clock', read: () => 0 }), 'name');
    const hint = `Around a sensor with the name "clock", its name should be "clock", not "${String(name)}".`;
    attempt.demand(name === 'clock', attempt.placeOf('Rounded', 'name'), hint);
  },

  'it rounds what its sensor says now'(attempt: Attempt) {
    const sensor = { value: 1.2, name: () => 'clock', read: (): number => sensor.value };
    const rounded = attempt.make('Rounded', sensor);
    const seen = [1.2, 7.8]
      .map((value) => ((sensor.value = value), call(rounded, 'read')))
      .join(' and ');
    const hint = `A sensor says 1.2, and later 7.8. Rounded should say 1 and 8, not ${seen}.`;
    attempt.demand(seen === '1 and 8', attempt.placeOf('Rounded', 'read'), hint);
  },
};
