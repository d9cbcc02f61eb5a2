"""Simulated play, with cards whose fair prices are known. No person played these turns.

`python -m tests.decks.simulated` prints the table in docs/prices.md.
"""

from math import exp, log
from random import Random
from statistics import fmean

from picknight.games.pick_n_choose.cards import word_key
from picknight.games.pick_n_choose.decks import builtin
from picknight.games.pick_n_choose.decks.prices import price_report
from picknight.games.pick_n_choose.decks.trials import Trial, Try, TurnTrials

WRONG_BY = 3


def mispricings(cards, random, share=0.2):
    """For each price, fair over printed: 1, but for a share that are wrong, half each way."""
    weights = (1 - share, share / 2, share / 2)
    return {
        (card.word, activity): random.choices((1, WRONG_BY, 1 / WRONG_BY), weights)[0]
        for card in cards
        for activity in card.points
    }


def play(cards, factors, tries, random, pace=2.0):
    """So many tries of every price. The times are log-normal, which the method does not assume.

    Tables differ in skill, Hosts give up after 20 to 90 s, and a third of misses are stolen.
    """
    trials = []
    for card in cards:
        for activity, price in card.points.items():
            for _ in range(tries):
                skill = pace * exp(random.gauss(0, 0.3))
                needed = (
                    price * factors[card.word, activity] / skill * exp(random.gauss(-0.32, 0.8))
                )
                patience = random.uniform(20, 90)
                missed = "stolen" if random.random() < 1 / 3 else "missed"
                result = "guessed" if needed <= patience else missed
                attempt = Try(activity, result, round(1000 * min(needed, patience)))
                trials.append(Trial(word_key(card.word), result != "guessed", (attempt,)))
    return [TurnTrials(1, tuple(trials[at : at + 5])) for at in range(0, len(trials), 5)]


def measure(tries, seed, count=384):
    """The shares of wrong prices found, of those named the wrong way, and of fair ones moved.

    Last, the mean factor by which the wrong prices are still out.
    """
    random, cards = Random(seed), builtin().cards[:count]
    factors = mispricings(cards, random)
    report = price_report(cards, cards, play(cards, factors, tries, random))
    lines = {(card.word, line.activity): line for card in report.cards for line in card.lines}
    verdicts = {key: line.verdict for key, line in lines.items()}
    moves = {key: line.suggested / line.printed for key, line in lines.items()}
    wrong = {key: factor for key, factor in factors.items() if factor != 1}
    names = {True: "too-hard", False: "too-easy"}
    return (
        fmean(verdicts.get(key) == names[factor > 1] for key, factor in wrong.items()),
        fmean(verdicts.get(key) == names[factor < 1] for key, factor in wrong.items()),
        fmean(moves.get(key, 1) != 1 for key in factors.keys() - wrong.keys()),
        exp(fmean(abs(log(moves.get(key, 1) / factor)) for key, factor in wrong.items())),
    )


if __name__ == "__main__":
    for tries in (4, 5, 10, 20, 50):
        found, backwards, moved, out = measure(tries, seed=2)
        print(f"| {tries} | {found:.0%} | {backwards:.1%} | {moved:.1%} | {out:.2f} |")
