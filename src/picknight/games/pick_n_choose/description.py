"""The game in prose, as `picknight design export` gives it."""

from picknight.engine.description import Description

DESCRIPTION = Description(
    title="Pick 'N' Choose",
    rows=(
        "From: Pick 'N' Choose, a boxed party game",
        "Players: 2 or more players, best with two teams",
        "Time: about 30 min",
        "Made by: The boxed game's makers; written out by Picknight",
    ),
    introduction="Get five words across to your team against the clock. You choose how, "
    "and the harder ways pay more.",
    lesson="Putting a price on each way of giving a clue lets players set their own "
    "difficulty. The clock makes an ambitious choice a gamble, and steals keep the other "
    "team watching.",
    needs=(
        "word cards, each with a question and a price for every activity",
        "a timer for 150 seconds",
        "paper and pencils, some modelling clay and two lengths of bendy wire",
        "a spinner with twelve sectors: the nine activities, and three marked -100",
    ),
    steps=(
        (
            "Form sides",
            "Make two teams, as even as you can. Whichever has the youngest player goes first, "
            "and after that they alternate.",
        ),
        ("Name a Host", "One member of the team will give this turn's clues to the rest."),
        (
            "Spin, if you dare",
            "The Host may spin the Wheel once. An activity binds all five cards to it and doubles "
            "their points. On -100 the team pays 100 points and has an ordinary turn.",
        ),
        ("Start the clock", "Lay five cards face down, unread. The Host has 150 seconds."),
        (
            "Choose and perform",
            "The Host reads a card and says aloud which activity it will be: drawing, clay, mime, "
            "humming, wire, clowning, one word, two words or the card's question. Teammates guess "
            "as often as they like, and a right guess earns the card's price for that activity.",
        ),
        (
            "Pass or return",
            "The Host can set a card aside and come back to it, but an activity once announced "
            "stays. The exception, when the Wheel has not chosen, is that one word may be followed "
            "by a second, at the price of two words.",
        ),
        (
            "Steal",
            "When time is up, the other team has one guess at each missed card whose activity was "
            "announced, and takes its points if right.",
        ),
        (
            "Find the winner",
            "After four turns each, the higher score wins. While scores are level, "
            "both play again.",
        ),
        (
            "With two or three",
            "Two players share one score, without steals, and need 400 points from four turns. "
            "Of three, two are rival Hosts and the third guesses for both.",
        ),
    ),
    talk=(
        "When was a cheap, quick clue worth more than a dear one?",
        "How far behind did you have to be before the Wheel looked tempting?",
        "Did the chance of a steal change the clues that you gave?",
    ),
    blocks={
        "core-mechanic": ("playing-in-silence", "push-your-luck", "catch-up-help"),
        "kind-of-fun": ("fun-performance", "fun-expression", "fun-mirth"),
        "victory-condition": ("most-points",),
        "player-interaction": ("team-vs-team",),
        "chance-skill": ("skill-with-luck-tempering",),
        "theme": ("everyday-life",),
        "information": ("one-knows-cannot-say",),
        "timing": ("take-turns", "timed-turns"),
    },
)
