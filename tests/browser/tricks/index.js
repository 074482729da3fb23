/** The browser's folder for the tests' third game. */

import { span } from "../../cards/draw.js";

const label = (code) => `${code[1]} of Stars`;
const deck = { face: (code) => span("card-face", code[1]), label, name: (code) => `the ${label(code)}` };

const tricks = {
  game: "tricks",
  kind: "tricks",
  title: "Tricks",
  players: "2 or 3 players",
  pitch: "The highest card takes the trick.",
  cards: ["S1", "S9"],
  options: {},
  shows: () => true,
  variant: ({ lowest }) => [lowest && "Lowest wins"],
};

export default { deck, offers: [tricks], credit: "Tricks is a test.", lessons: [], phrase: (move) => move };
