/** @type {import("../../../pages/tutorial/lessons.js").LessonScript} */
export default {
  "title": "Memory",
  "pitch": "Lay a secret row, remember what is shown, and match it first.",
  "minutes": 4,
  "cards": [null, "8C", "8D", null],
  "game": "memory",
  "options": {},
  "opening": ["deal 2H QD 4S 4H 6D JC 8C 8D TH 7S 3C 9S 5S KD 9D 3H KS 5H AH 6C 7C 3D JH TD QS AS KH 9C AC 2C 4C 5C TC QC KC AD 2D 4D 5D 7D JD 6H 7H 8H 9H QH 2S 3S 6S 8S TS JS"],
  "steps": [
    {
      "title": "Lay your row",
      "text": "Half your cards go face down. Tap the {rank 2}, {rank 4}, {rank 6}, {rank 8} and {rank 10} in turn, and remember them: even you may not look again.",
      "you": ["lay 2H", "lay 4S", "lay 6D", "lay 8C", "lay TH"],
      "north": ["lay QD", "lay 4H", "lay JC", "lay 8D", "lay 7S"]
    },
    {
      "title": "Try a match",
      "text": "Two cards of one rank, one from each row, win a set. You can only guess so far: tap the two marked cards.",
      "you": ["match a1 b1"]
    },
    {
      "title": "A useful miss",
      "text": "North's first card is a {b1 Queen}. Remember that, and watch closely what North turns up next.",
      "point": "b1",
      "north": ["match b4 a2"]
    },
    {
      "title": "Did you see it?",
      "text": "North showed a rank that is in your row: {a1 2}, {a2 4}, {a3 6}, {a4 8}, {a5 10}. Match the two.",
      "you": ["match a4 b4"],
      "clue": "North's fourth card was an {b4 8}. Where did you lay yours?"
    },
    {
      "title": "Your first set!",
      "text": "Both players fill the gap from their hands, then draw a card. Lay your {rank 3}.",
      "you": ["lay 3C"],
      "north": ["lay 9S"]
    },
    {
      "title": "Again, or stop?",
      "text": "After a set you may match again, but a miss would show North more of your row. Press End turn.",
      "you": ["end"],
      "north": ["match b2 a2", "lay KD"]
    },
    {
      "title": "North remembers too",
      "text": "Your {rank 4} had been seen, and now it is North's set. Fill the gap with your {rank 5}.",
      "you": ["lay 5S"],
      "north": ["end"]
    },
    {
      "title": "Draw a card",
      "text": "North has a {b1 Queen}, but you hold no {lacks Queen}. Spend a turn on a swap: tap your {rank Ace}, then the deck.",
      "you": ["draw deck for AH"],
      "north": ["draw deck for 3H"]
    },
    {
      "title": "Replace a card",
      "text": "A {holds Queen}! But only row cards can match. Tap the marked card, then Replace, to take it into your hand.",
      "you": ["replace a3"]
    },
    {
      "title": "Slip the Queen in",
      "text": "Any hand card can fill the gap, and North cannot see which. Lay your {rank Queen}.",
      "you": ["lay QS"],
      "north": ["match b3 a5"]
    },
    {
      "title": "Spring the trap",
      "text": "You know where two Queens are. Match them.",
      "you": ["match a3 b1"],
      "clue": "Your {a3 Queen} is in the middle. North's {b1 Queen} was the first card you turned up."
    },
    {
      "title": "Well remembered!",
      "text": "That makes {you 2} sets to {north 1}. Fill the gap with your {rank 6}.",
      "you": ["lay 6D"],
      "north": ["lay 5H"]
    },
    {
      "title": "Stop while ahead",
      "text": "You know of no other match, so press End turn.",
      "you": ["end"],
      "north": ["draw deck for 6C"]
    },
    {
      "title": "Call the vote",
      "text": "The game ends when all agree that no sets are left. That is usually much later, but North is sleepy: Propose to end.",
      "you": ["propose"],
      "north": ["agree"]
    },
    {
      "title": "You win, {you 2} sets to {north 1}!",
      "text": "Most sets wins. A real rival can refuse the vote and play on, and either of you may draw from the discard pile too."
    }
  ]
};
