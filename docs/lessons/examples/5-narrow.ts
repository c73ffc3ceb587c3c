import { type Command, PlayCard, TellRank } from 'hanabi-oop';

class Reporter {
  report(cmd: Command) {
    return cmd.toString();
  }
}
class PlayReporter extends Reporter {
  override report(cmd: PlayCard) {
    return `card ${cmd.position}`;
  }
}
const reporter: Reporter = new PlayReporter();
console.log(reporter.report(new PlayCard(2)));
console.log(reporter.report(new TellRank(1, [0])));
