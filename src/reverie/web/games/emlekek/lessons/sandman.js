/** @type {import("../../../pages/tutorial/lessons.js").LessonScript} */
export default {
  "title": "Sandman",
  "pitch": "Emlékek for one: save every one of his cards before it slips away.",
  "minutes": 3,
  "cards": [null, "6SY", "CW"],
  "game": "emlekek",
  "options": {"sandman": "easy"},
  "opening": ["deal 4YK 2WL 9LK 2MK CS AS 9WY 7WY CY 8MS 6LK AW 6MW 7SK 4WL 4MS AK 8WL 9MS 8YK 7ML AM 2SY AL CL AY 6SY CW 5ML 3MW 3SK 3LY CM 5YK 5SW CK"],
  "played": ["pass", "play 3MW a2", "end", "pass", "play 3SK a3", "end", "pass", "play 3LY b3", "collect a2 a3 b3", "pass"],
  "steps": [
    {
      "title": "Save his cards",
      "text": "Collect all {his 6} of the Sandman's hourglass cards to win. In this dream, {saved 3} are already safe.",
      "point": "6SY CW 5ML"
    },
    {
      "title": "You move for him",
      "text": "On his turn he must play one of his own cards, and you choose where. Tap his {rank 6}, then the marked space.",
      "you": ["play 6SY a2"]
    },
    {
      "title": "Keep it in the middle",
      "text": "He may collect too. His {rank 6} sits safely inside a run of {Suns}: take it.",
      "you": ["collect c2 b1 a2 b3"]
    },
    {
      "title": "Your own turn",
      "text": "That makes {saved 4} saved. Your turns are ordinary ones, and points are a bonus. Can you spot a set?",
      "you": ["collect b1 c1 d1"],
      "clue": "Look along the edge of the tableau."
    },
    {
      "title": "His Crown",
      "text": "Nothing outranks a Crown, so it is never in the middle of a run. Play it on the marked space, near another Crown.",
      "you": ["play CW c2"]
    },
    {
      "title": "Beware the ends",
      "text": "This run of {Waves} would discard his Crown, and you would lose at once. Leave it, and press End turn.",
      "point": "c2 b2 c1",
      "you": ["end"]
    },
    {
      "title": "A set is always safe",
      "text": "A set discards nothing. Play the marked Crown from your own hand, next to the other two.",
      "you": ["play CM d2"]
    },
    {
      "title": "Rescue the Crown",
      "text": "Now collect all three.",
      "you": ["collect c2 d2 d3"]
    },
    {
      "title": "Or let him play",
      "text": "The automatic Sandman, a house rule, would now play his leftmost card on the highest card that is not his.",
      "point": "5ML d1"
    },
    {
      "title": "His last card",
      "text": "You have saved {saved 5} of {his 6}. Here you still choose: play his {rank 5} on the marked space.",
      "you": ["play 5ML d3"]
    },
    {
      "title": "Finish the dream",
      "text": "Find the run that has his {rank 5} safely inside it.",
      "you": ["collect d1 e2 d3 c3"],
      "clue": "Start at the {rank 9}, and follow the brown {Leaves}."
    },
    {
      "title": "All {saved 6} are safe!",
      "text": "In a real dream, plan ahead: you also lose if both sides pass in a row. A new deal waits under Daily each day."
    }
  ]
};
