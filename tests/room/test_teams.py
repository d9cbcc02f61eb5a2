"""The lobby's teams, and the settings of the house rules."""

from collections import Counter
from random import Random

import msgspec
import pytest

from picknight.room import commands as c
from tests.room.night import ANN, BEN, FAY, OWNER, ChangeSettings, Night


def sizes(night):
    teams = Counter(member.team for member in night.room.playing)
    return [teams[team] for team in range(night.room.settings.teams)]


@pytest.mark.parametrize(
    ("setting", "taken", "refused"),
    [
        ("turns", (1, 8), (0, 9, None, 2.5)),
        ("turn_time", (30_000, 600_000, None), (29_999, 600_001, 0)),
        ("teams", (2, 4), (1, 5, None)),
    ],
)
def test_the_bounds_of_each_house_rule(setting, taken, refused):
    night = Night()
    for value in taken:
        night.send(OWNER, msgspec.convert({setting: value}, ChangeSettings))
        assert getattr(night.reloaded().settings, setting) == value
    for value in refused:
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert({setting: value}, ChangeSettings)


@pytest.mark.parametrize("seed", range(20))
def test_teams_stay_even_as_people_come_and_go_and_their_number_changes(seed):
    random, night = Random(seed), Night(7)
    for step in range(25):
        member = random.choice(night.room.present)
        match random.randrange(5):
            case 0:
                night.join(f"Guest {step}")
            case 1 if member.id != ANN:
                night.send(OWNER, c.Remove(member.id))
            case 2:
                night.send(OWNER, c.SitOut(member.id, not member.sitting_out))
            case 3:
                night.send(OWNER, c.ShuffleTeams())
            case _:
                night.send(OWNER, ChangeSettings(teams=random.randint(2, 4)))
        settings = night.room.settings
        assert max(sizes(night)) - min(sizes(night)) <= 1
        assert all(member.team < settings.teams for member in night.room.members.values())
        assert len(set(settings.team_names)) == len(settings.team_names) == settings.teams


@pytest.mark.parametrize("people", [2, 3, 5])
def test_three_teams_need_six_players(people):
    night = Night(people, teams=3)
    assert night.shown().lobby.obstacle.details == {"teams": 3, "least": 6}


def test_uneven_teams_say_who_should_move():
    night = Night(6, teams=3)
    night.send(OWNER, c.SetTeam(FAY, 1))
    details = night.refusal(OWNER, c.Start(1)).details
    assert details == {"count": 1, "larger": "Foxes", "smaller": "Bears"}


def test_there_is_no_third_team_until_it_is_asked_for():
    night = Night()
    assert night.refusal(OWNER, c.SetTeam(BEN, 2)).code == "no-such-team"
    assert night.refusal(OWNER, ChangeSettings(team_names=("A", "B", "C"))).code == "no-such-team"


def test_two_names_leave_the_others_as_they_were_and_none_comes_twice():
    night = Night(teams=3, team_names=("A", "B", "Hares"))
    night.send(OWNER, ChangeSettings(teams=4, team_names=("X", "Y")))
    assert night.room.settings.team_names == ("X", "Y", "Hares", "Hares 2")


def test_the_youngest_s_team_starts_and_the_rest_follow_in_order():
    night = Night(8, teams=4, turns=2, turn_time=30_000)
    youngest = next(member.id for member in night.room.playing if member.team == 2)
    night.send(OWNER, ChangeSettings(youngest=youngest))
    assert night.shown().lobby.cards_a_game == 40
    assert len(night.play_game()) == 40
    assert night.table().teams == (2, 3, 0, 1)
