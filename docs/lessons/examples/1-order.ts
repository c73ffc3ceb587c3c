class Gambler {
  constructor() {
    console.log('Gambler');
  }
}
class Man extends Gambler {
  field = console.log('field of Man');
  constructor() {
    console.log('before super');
    super();
    console.log('after super');
  }
}
new Man();
