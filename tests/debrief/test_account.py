"""The page words each code of an account as one sentence, so the codes must tell one true story."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from picknight.games.pick_and_pass.bots import BOT_NAMES
from picknight.games.pick_and_pass.cards import face
from picknight.games.pick_and_pass.debrief import debrief
from picknight.games.pick_and_pass.debrief.figures import stake
from picknight.games.pick_and_pass.debrief.passes import gifts_and_blocks
from picknight.games.pick_and_pass.debrief.plans import read_plans
from picknight.games.pick_and_pass.scoring import score, tally
from picknight.games.pick_and_pass.state import AutomaticPick
from picknight.games.pick_and_pass.variant import Variant
from tests.bots.games import BLOCK_TO_WIN, GIFT_TO_LOSE
from tests.bots.play import STANDARD, drafted, play
from tests.bots.variants import variants


@st.composite
def drafts(draw):
    variant = draw(st.one_of(st.just(STANDARD), st.just(Variant(runs="one-colour")), variants()))
    seats = draw(st.sampled_from(variant.table_sizes()))
    bots = draw(st.lists(st.sampled_from(BOT_NAMES[:3]), min_size=seats, max_size=seats))
    automatic = st.builds(
        AutomaticPick,
        st.integers(1, variant.hand_size - 1),
        st.integers(0, seats - 1),
        st.sampled_from(["clock", "stand-in"]),
    )
    marks = draw(st.lists(automatic, max_size=4, unique_by=lambda pick: (pick.round, pick.seat)))
    return replace(play(bots, draw(st.integers(0, 10**6)), variant), automatic=tuple(marks))


def check_plans(plans, strategy, change, kept, hands, own, variant):
    colours = [card.split("-")[0] for card in kept]
    for each in plans:
        assert len(each.rounds) >= 2
        assert set(each.rounds) <= own.keys()
        if each.plan.kind == "colour":
            assert {colours[n - 1] for n in each.rounds} == {each.plan.colour}
        elif not (change and change.old == each.plan):
            assert {strategy.served[n - 1] for n in each.rounds} <= {"runs", "both"}

    went_to = {strategy.colour: strategy.colour_picks} | {None: strategy.run_picks}
    main = [each.plan for each in plans if 2 * went_to.get(each.plan.colour, 0) > len(own)]
    kinds = {"scattered": [], "colour": ["colour"], "runs": ["runs"], "both": ["colour", "runs"]}
    assert sorted(plan.kind for plan in main) == kinds[strategy.kind]
    if strategy.colour and len(own) == len(kept) - 1:
        assert colours.count(strategy.colour) == len(tally(kept, variant).colour)
    assert strategy.colour_picks == sum(colours[n - 1] == strategy.colour for n in own)
    ran = [
        card
        for card, served in zip(kept[:-1], strategy.served, strict=True)
        if served in ("runs", "both")
    ]
    if variant.run_points:
        assert len(tally([*ran, kept[-1]], variant).runs) == len(tally(kept, variant).runs)

    if change is None:
        assert len(main) == len(plans)
        # "No plan fits" is false of anyone who chose one colour most of the time.
        chosen = [colours[n - 1] for n in own]
        most = max(map(chosen.count, chosen), default=0)
        if variant.colour_points and most >= 2 and 2 * most > len(own):
            assert strategy.kind in ("colour", "both")
    else:
        old, new = plans
        assert (old.plan, new.plan) == (change.old, change.new)
        assert max(old.rounds) < change.round == min(new.rounds)
        assert change.card == own[change.round]
        assert len(old.rounds + new.rounds) > max(strategy.colour_picks, strategy.run_picks)
        if change.old.colour:
            offered = {card.split("-")[0] for card in hands[change.round - 1]}
            assert change.forced == (change.old.colour not in offered)
            assert colours[change.round - 1] != change.old.colour


def check_verdict(pick, variant):
    other, by_card = pick.alternative, {each.card: each for each in pick.cards}
    kept, rival = by_card[pick.card], by_card[other.card]
    chance, points = round(rival.chance - kept.chance, 3), round(rival.points - kept.points, 2)
    assert (other.gain, other.points_gain) == (chance, points)
    assert (abs(chance) > other.noise) == (other.basis == "chance" and other.verdict != "too-close")
    if other.verdict == "too-close":
        # Until the last pick, points come from trials and have noise of their own.
        assert abs(points) < stake(variant) or len(pick.cards) > 2 or not pick.knew_hands
    else:
        assert ((chance if other.basis == "chance" else points) > 0) == (other.verdict == "better")


def check_outcome(state, seat, pick, outcome):
    number, variant, neighbour = outcome.round, state.variant, pick.passed.neighbour
    passed, theirs = state.seen[neighbour][number], set(state.kept[neighbour])
    assert outcome.by == state.picked_by(seat, number)
    assert set(passed) == set(state.seen[seat][number - 1]) - {pick.card}
    assert outcome.taken in theirs.intersection(passed)
    assert (outcome.taken_by == "last-card") == (len(passed) == 1)
    rest = theirs - {outcome.taken}
    assert score(rest, variant) + outcome.taken_points == state.scores[neighbour]
    assert (
        pick.passed.card
        in {"gift": passed, "block": [pick.card], "neither": [None]}[pick.passed.kind]
    )
    if pick.passed.kind == "block":
        assert (
            score({*rest, pick.card}, variant) == state.scores[neighbour] + outcome.withheld_points
        )
    if len(passed) == 1:
        assert outcome.score_instead == score({*state.kept[seat], *passed} - {pick.card}, variant)


@settings(max_examples=20)
@given(drafts())
def test_nothing_said_of_a_player_disagrees_with_the_rest_or_with_the_cards(state):
    told, variant = debrief(state), state.variant
    for (seat, player), passes in zip(enumerate(told.seats), gifts_and_blocks(state), strict=True):
        account, picks = player.account, {each.round: each.picks[seat] for each in told.rounds}
        own = {n: pick.card for n, pick in picks.items() if state.picked_by(seat, n) == "player"}
        reading = account.plans, player.strategy, player.change
        check_plans(*reading, state.kept[seat], state.seen[seat], own, variant)
        shown = state.shown_tallies[seat]
        assert (
            shown.points == state.scores[seat] == score({*shown.colour}.union(*shown.runs), variant)
        )
        for card, served in zip(state.kept[seat], player.strategy.served, strict=False):
            in_a_run = bool(variant.run_points) and any(card in run for run in shown.runs)
            assert (served in ("runs", "both")) == in_a_run
        for pick, outcome in zip(picks.values(), account.outcomes, strict=True):
            check_verdict(pick, variant)
            check_outcome(state, seat, pick, outcome)

        for kind, listed, rounds in (
            ("gift", passes.gifts, player.denial.gift_rounds),
            ("block", passes.blocks, [block.round for block in player.denial.blocks]),
        ):
            assert listed == {n: picks[n].passed for n in own if picks[n].passed.kind == kind}
            assert list(listed) == list(rounds)
        for block in player.denial.blocks:
            verdict = picks[block.round].alternative.verdict
            assert verdict == "worse" or block.sacrifice == (verdict == "better")

        rounds = [moment.round for moment in account.moments]
        assert rounds == sorted(own.keys() & rounds)
        assert len(rounds) <= 3
        for moment in account.moments:
            pick, outcome = picks[moment.round], account.outcomes[moment.round - 1]
            assert {
                "block": pick.passed.kind == "block" and outcome.withheld_points > 0,
                "gift": pick.passed.card == outcome.taken and outcome.taken_points > 0,
                "miss": pick.alternative.verdict == "better",
                "best": pick.alternative.verdict == "worse",
            }[moment.kind]
    assert all(moment in told.seats[moment.seat].account.moments for moment in told.moments)


@settings(max_examples=600)
@given(st.data())
def test_the_plans_of_any_collection_tell_one_true_story(data):
    runs = data.draw(st.sampled_from(["any-colour", "one-colour"]))
    size = data.draw(st.sampled_from([6, 6, 3, 5, 8, 10]))
    variant = Variant(colours=3, hand_size=size, runs=runs)
    deck = data.draw(st.permutations(variant.deck(3)))
    kept = deck[:size]
    if data.draw(st.booleans()):
        kept.sort(key=lambda card: face(card)[0])
    hands = [(card, deck[-place]) for place, card in enumerate(kept, 1)]
    automatic = data.draw(st.sets(st.integers(1, size - 1), max_size=3))
    own = {n: card for n, card in enumerate(kept[:-1], 1) if n not in automatic}
    check_plans(*read_plans(kept, hands, own, variant), kept, hands, own, variant)


def test_a_gift_that_decides_the_game_leads_and_says_what_the_neighbour_made_of_it():
    told = debrief(drafted(*GIFT_TO_LOSE))
    last = told.seats[0].account.outcomes[-1]
    assert (last.taken, last.taken_by, last.taken_points) == ("green-5", "last-card", 3)
    assert (0, 5) in [(moment.seat, moment.round) for moment in told.moments]


def test_a_block_by_the_clock_is_not_the_players():
    state = drafted(*BLOCK_TO_WIN)
    assert 5 in gifts_and_blocks(state)[0].blocks
    state = replace(state, automatic=(AutomaticPick(5, 0, "clock"),))
    player = debrief(state).seats[0]
    assert player.account.outcomes[-1].by == "clock"
    assert 5 not in [each.round for each in (*player.denial.blocks, *player.account.moments)]
    assert 5 not in gifts_and_blocks(state)[0].blocks
