/** @type {import("../../../pages/tutorial/lessons.js").LessonScript} */
export default {
  "title": "Burst",
  "pitch": "One hidden card scatters eight more across the table of Emlékek.",
  "minutes": 2,
  "cards": ["PMSL", "X", "QSWY"],
  "game": "emlekek",
  "lessonOptions": {"rounds": 1},
  "options": {"burst": true},
  "seat": 1,
  "opening": ["deal 4MS 2SY AK 3LY 2MK CM X CK 3MW 2WL 6LK 5YK 9WY AM 4YK 5ML 9LK CL CS 5SW 6MW 9MS CW 8YK 4WL 6SY AL AW CY 3SK 8MS 7ML AY 7WY 7SK 8WL QSLK QMWK PMYK QMLY PWLY PMSL PSWK QSWY"],
  "steps": [
    {
      "title": "A free flip",
      "text": "North starts this round, so you may flip one pair first. Something is hiding here: tap the marked card.",
      "you": ["flip c3"]
    },
    {
      "title": "The Excuse!",
      "text": "It can never be collected, but it scatters the Pawns (P) and Courts (Q). Each has three suits and scores nothing.",
      "picture": "X",
      "north": ["collect e4 d5 c5"]
    },
    {
      "title": "A cheap way to end a run",
      "text": "Pawns and Courts rank below the Ace. Follow {Leaves} from the {rank 9} down to the Pawn, and lose that in place of the {rank 5}.",
      "you": ["collect d5 c6 c5 b4"]
    },
    {
      "title": "The Pawn paid for you",
      "text": "You kept the {rank 8} and the {rank 5}, for {kept 13} points. North has {north 21}, so there is ground to make up.",
      "north": ["collect d2 d3 c2 b3"]
    },
    {
      "title": "They make sets too",
      "text": "North's set scored {kept 0}, but it uncovered the cards beneath. That may have been a mistake…"
    },
    {
      "title": "Find the long run",
      "text": "It starts at a Crown and ends in both a Pawn and a Court. Tap the one of those two to drop.",
      "you": ["collect c1 d2 d3 c4 d4 drop c4"],
      "also": ["collect c1 d2 d3 c4 d4 drop d4"],
      "clue": "Start at the orange Crown, and follow the {Suns}.",
      "north": ["pass"]
    },
    {
      "title": "Take the lead home",
      "text": "Another {kept 15} puts you ahead, and North has passed. Pass to end the round.",
      "you": ["pass"]
    },
    {
      "title": "You win, {you 28} to {north 21}!",
      "text": "In a real game nobody knows where the Excuse lies. Switch on Burst in the options of any game of Emlékek."
    }
  ]
};
