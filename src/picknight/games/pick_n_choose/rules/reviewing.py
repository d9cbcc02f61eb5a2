"""The score pad: flags, corrections, and moving on."""

from picknight.engine import Actor, Refused
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.commands import CorrectCard, FlagCard
from picknight.games.pick_n_choose.rules.checks import not_now, seat_among, slot_of
from picknight.games.pick_n_choose.rules.ending import close_turn
from picknight.games.pick_n_choose.state import Party, Reviewing


def flag_card(state: Party, actor: Actor, command: FlagCard) -> list[e.Event]:
    withdrawn_by_owner = actor.owner and command.foul is None
    if seat_among(actor, state.other_side) is None and not withdrawn_by_owner:
        raise Refused("not-the-scorekeeper", "the other side flags a clue")
    slot = slot_of(state, command.card)
    if slot.announced is None:
        raise Refused("not-announced", "that card has had no clue")
    if slot.final:
        raise Refused("last-word", "the owner has had the last word on that card")
    return [] if slot.flag == command.foul else [e.CardFlagged(command.card, command.foul)]


def correct_card(state: Party, actor: Actor, command: CorrectCard) -> list[e.Event]:
    if not isinstance(state.phase, Reviewing):
        raise not_now("the score pad is corrected after the turn")
    card, result, activity = command.card, command.result, command.activity
    slot = slot_of(state, card)
    if not actor.owner and seat_among(actor, (*state.own_side, *state.other_side)) is None:
        raise Refused("not-the-scorekeeper", "each side corrects the other's points")
    if (result, activity) == (slot.result, slot.activity):
        return []
    about_steal = "guessed" not in (result, slot.result) and activity == slot.activity
    keepers = state.own_side if about_steal else state.other_side or state.own_side
    by = seat_among(actor, keepers)
    if not actor.owner:
        if by is None:
            raise Refused("not-the-scorekeeper", "each side corrects the other's points")
        if slot.final:
            raise Refused("last-word", "the owner has had the last word on that card")
    if result == "stolen" and slot.steal is None:
        raise Refused("not-stealable", "that card was not open to a steal")
    if result == "stolen" and not about_steal and not actor.owner:
        raise Refused("not-the-scorekeeper", "the Host's side corrects the steals")
    if result != "guessed" and activity != slot.activity:
        raise Refused("activity-locked", f"a {result} card keeps its activity")
    if result == "missed":
        points = 0
    elif activity is None or activity not in slot.card.points:
        raise Refused("not-offered", "name an activity that the card offers")
    elif state.turn.wheel_activity not in (None, activity):
        raise Refused("activity-locked", "the Wheel chose this turn's activity")
    else:
        points = state.turn.price(card, activity)
    by = actor.player if by is None else by
    return [e.CardCorrected(card, result, activity, points, by, actor.owner)]


def move_on(state: Party, actor: Actor) -> list[e.Event]:
    if not isinstance(state.phase, Reviewing):
        raise not_now("play moves on after the turn is reviewed")
    closed = close_turn(state)
    # With three teams, a tie-break may begin with a side other than the one that kept the score.
    up_next = state.in_play(state.sides[closed.tied[0]]) if closed.tied else ()
    movers = (*state.or_anyone(state.other_side), *up_next)
    if not actor.owner and seat_among(actor, movers) is None:
        raise Refused("not-your-turn", "the next Host, or the owner, moves play on")
    return [closed]
