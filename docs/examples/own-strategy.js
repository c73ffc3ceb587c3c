const { ComputerPlayer, PlayCard, shuffledDecks, simulate } = require('hanabi-oop');

class HopefulPlayer extends ComputerPlayer {
  decide() {
    return new PlayCard(4);
  }
}

simulate(HopefulPlayer, shuffledDecks(1000, 1)).then(({ mean }) => console.log(mean));
