"""Before the sand runs: latecomers, the Host, the Wheel and the deal."""

from collections import Counter

from msgspec.structs import replace

from picknight.engine import Actor, Millis, PlayerId, Refused
from picknight.games.pick_n_choose import events as e
from picknight.games.pick_n_choose.cards import Card
from picknight.games.pick_n_choose.commands import JoinSide, NameHost
from picknight.games.pick_n_choose.dealer import Chance
from picknight.games.pick_n_choose.rules.checks import not_now, seat_among
from picknight.games.pick_n_choose.state import Appointing, Party, Ready, Reviewing
from picknight.games.pick_n_choose.wheel import PENALTY


def join_side(state: Party, actor: Actor, command: JoinSide) -> list[e.Event]:
    player, side = command.player, command.side
    teams = [state.in_play(players) for players in state.sides]
    sizes = [len(team) for team in teams]
    larger = [member for team in teams if len(team) == max(sizes) for member in team]
    spare = max(sizes) - min(sizes) > 1 and player in larger and player != state.turn.host
    if player not in actor.seats or (player in state.players and not spare):
        raise Refused("not-a-latecomer", "only someone who is not yet playing can join a team")
    if state.neutral is not None or len(sizes) == 1:
        raise Refused("no-teams", "a game for two or three has no teams to join")
    if not isinstance(state.phase, Appointing | Ready | Reviewing):
        raise not_now("teams are joined between turns")
    if side not in range(len(sizes)):
        raise Refused("no-such-side", f"there is no side {side}")
    if sizes[side] > min(sizes):
        raise Refused("side-full", "another team has fewer players")
    return [e.SideJoined(player, side, tuple(sorted(state.absent)))]


def suggested_host(state: Party) -> PlayerId:
    hosted = Counter(host for turn in state.played for host in turn.hosts)
    players = state.possible_hosts or state.own_side or state.sides[state.turn.side]
    return min(players, key=hosted.__getitem__)


def check_host(state: Party, actor: Actor, host: PlayerId) -> None:
    if not actor.owner and seat_among(actor, state.own_side) is None:
        raise Refused("not-your-turn", "the side whose turn it is names its Host")
    if host not in state.sides[state.turn.side]:
        raise Refused("wrong-side", "the Host must be on the side whose turn it is")
    if host not in state.own_side:
        raise Refused("host-away", "that player has stepped out: the owner can hand on their seat")
    _require_guessers(state)
    if host not in state.possible_hosts and len(state.sides) == 1:
        raise Refused("hosted-last", "two players take turns as Host")
    if host not in state.possible_hosts:
        raise Refused("no-guessers", "that would leave nobody to guess")


def name_host(state: Party, actor: Actor, command: NameHost) -> list[e.Event]:
    if not isinstance(state.phase, Appointing | Ready):
        raise not_now("the Host is named before the timer is turned")
    check_host(state, actor, command.host)
    if command.host == state.host:
        raise not_now("that player is the Host already")
    # Or a team would spin first, and then send up its best mime. The owner can mend a dead phone.
    if state.turn.spin is not None and not actor.owner and state.host is not None:
        raise Refused("wheel-spun", "the Host who spun the Wheel plays the turn")
    return [e.HostNamed(command.host)]


def _require_guessers(state: Party) -> None:
    if state.missing == "players":
        raise Refused("no-guessers", "nobody is left to guess")


def spin_wheel(state: Party, actor: Actor, chance: Chance) -> list[e.Event]:
    if not isinstance(state.phase, Ready):
        raise not_now("the Wheel is spun after the Host is named and before the deal")
    if state.host not in actor.seats:
        raise Refused("not-the-host", "only the Host spins the Wheel")
    _require_guessers(state)
    if state.turn.spin is not None:
        raise not_now("the Wheel has been spun this turn")
    if set(state.sectors) == {"-100"}:
        raise Refused("no-wheel", "no activity has five cards, so there is no Wheel")
    stop = chance.spin(state.sectors)
    sector = state.sectors[stop]
    return [e.WheelSpun(stop, sector, -PENALTY if sector == "-100" else 0)]


def turn_timer(state: Party, actor: Actor, now: Millis, chance: Chance) -> list[e.Event]:
    if not isinstance(state.phase, Ready):
        raise not_now("the timer is turned once, after the Host is named")
    if actor.player is None or actor.player != state.host:
        raise Refused("not-the-host", "only the Host turns the timer")
    _require_guessers(state)
    # Those who are away may be back to guess before the turn is over.
    spun, guessers = state.turn.wheel_activity, set(replace(state, absent=frozenset()).guessers)
    wanted = {spun} if spun else set(state.style.activities)

    def fits(card: Card) -> bool:
        return not wanted.isdisjoint(card.points) and guessers.isdisjoint(card.authors)

    cards = tuple(
        replace(card, points={a: n for a, n in card.points.items() if a in state.style.activities})
        for card in chance.deal(fits)
    )
    time = state.house.turn_time
    return [e.TimerTurned(cards, now, None if time is None else now + time)]
