/** @type {import("../../../pages/tutorial/lessons.js").LessonScript} */
export default {
  "title": "Emlékek",
  "pitch": "Meet the cards, gather runs and sets, and win your first round.",
  "minutes": 4,
  "cards": ["9MS", "7ML", "4MS", "2MK"],
  "game": "emlekek",
  "lessonOptions": {"rounds": 1},
  "options": {},
  "opening": ["deal 6MW AY 8YK 9WY CM AW AK 6LK 4YK CY 3SK 3MW 5ML 7SK 4WL AL 2SY 2WL AS 5SW 5YK 9MS CL 8WL 2MK 7ML CW 8MS CS 7WY 4MS CK 3LY 9LK 6SY AM", "end"],
  "steps": [
    {
      "title": "Welcome to Emlékek",
      "text": "It means “memories”. Gather Decktet cards from the table: each is worth its number, and the richer hand wins."
    },
    {
      "title": "Two suits, one card",
      "text": "The Decktet has six suits, and most cards carry two. This {rank 7} is both {Moons} and {Leaves}.",
      "point": "d3",
      "picture": "7ML"
    },
    {
      "title": "Aces and Crowns",
      "text": "An Ace (A) is the lowest rank, worth {Ace 1} point. A Crown (C) is the highest, worth {Crown 10}.",
      "point": "c1 a3"
    },
    {
      "title": "Collect a run",
      "text": "A run is three or more touching cards of one suit, counting down. Tap the {rank 9}, {rank 7}, {rank 4} and {rank 2} of {Moons}, then Collect.",
      "you": ["collect d2 d3 d4 c3"]
    },
    {
      "title": "A run costs its ends",
      "text": "You lose the highest and lowest cards and keep the middle: {rank 7} + {rank 4} = {kept 11} points. The cards beneath turn up.",
      "north": ["collect e4 d3 c2 c3"]
    },
    {
      "title": "Now find a set",
      "text": "North made a run too. A set is three or more of one rank, touching by side or corner. Can you spot one?",
      "you": ["collect c2 b3 a4"],
      "clue": "Look for three {rank 8}s on a slant. Their suits do not matter."
    },
    {
      "title": "Well spotted!",
      "text": "A set costs nothing: you keep every card, for {kept 24} points. You now hold {you 35}.",
      "north": ["collect b4 a3 a4"]
    },
    {
      "title": "Play a card",
      "text": "North took three Crowns, the top rank, for {kept 30}. Answer back: tap your {rank 7}, then the gap between the other {rank 7}s.",
      "you": ["play 7ML d3"]
    },
    {
      "title": "You built a set",
      "text": "After playing a card you may still collect. Take all three {rank 7}s, your own included.",
      "you": ["collect c4 d3 e4"],
      "north": ["collect c4 b4 b5"]
    },
    {
      "title": "Discard to flip",
      "text": "Nothing to collect? Give up a card to bring up a hidden one. Tap your {rank 4}, then Discard, then the marked pair.",
      "you": ["discard 4MS flip c1"]
    },
    {
      "title": "A lucky flip",
      "text": "That {rank 6} completes a run of five cards, from a Crown right down to an Ace. Can you find it?",
      "picture": "6MW",
      "you": ["collect e3 d2 c1 b2 b3"],
      "clue": "Follow the blue {Waves} from the Crown (C) to the Ace (A).",
      "north": ["pass"]
    },
    {
      "title": "End the round",
      "text": "That kept {kept 20}, and North has passed. When everyone passes in a row, hands are scored. You lead, so Pass.",
      "you": ["pass"]
    },
    {
      "title": "You win, {you 65} to {north 50}!",
      "text": "That is the whole game, and a match is three such rounds. One tip: watch what you leave for the next player."
    }
  ]
};
