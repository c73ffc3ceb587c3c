import { type Command, DropCard, PlayCard } from 'hanabi-oop';

const cmd: Command = new DropCard(2);
const play = cmd as PlayCard;
console.log(play.toString());
console.log(play instanceof PlayCard);
