interface Chooser {
  choose(): string;
}
const coin = { choose: () => 'Drop card 0' };
const chooser: Chooser = coin;
console.log(chooser.choose());
