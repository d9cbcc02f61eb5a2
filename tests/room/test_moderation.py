"""Masking, hiding, muting and removing, in a room without a server."""

from random import Random

import msgspec
import pytest

from picknight.games.pick_n_choose import commands as party
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card
from picknight.games.pick_n_choose.lobby.messages import AddWords
from picknight.games.pick_n_choose.report import missed_cards, report
from picknight.room import commands as c
from picknight.room import finished
from picknight.room.moderation import hideable
from tests.room.night import ANN, BEN, CAT, DAN, OWNER, ChangeSettings, Night, bare


def hosting(night, host=ANN, card=0, activity="one-word"):
    if night.room.match is None:
        night.start().begin_turn(host)
    night.move(host, party.LookAtCard, card)
    night.move(host, party.Announce, card, activity)
    return night


def apart(**settings):
    return Night(place="apart", youngest=ANN, **settings)


def on_screens(night):
    return msgspec.json.encode([night.shown(), *map(night.seen_by, night.room.devices)]).decode()


def on_paper(night):
    names = {player: member.name for player, member in night.room.members.items()}
    _, table = finished.finished_table(night.room, 1, 0)
    return msgspec.json.encode([finished.record(night.room, 1, 0), report(table, names)]).decode()


def talkative_turn(night, word):
    """Each kind of line, up to the review. Yields after each, since some are shown only briefly."""
    hosting(night)
    for player, kind, *arguments in (
        (ANN, party.GiveClue, 0, word),
        (CAT, party.MakeGuess, 0, f"guess {word}"),
        (BEN, party.NoteSteal, 0, f"note {word}"),
        (DAN, party.Confer, f"talk {word}"),
        (BEN, party.AnswerSteal, 0, f"answer {word}"),
    ):
        if kind is party.Confer:
            night.wait(150_000)
        night.move(player, kind, *arguments)
        yield arguments[-1]


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ({}, "****"),
        ({"mask_rude": False}, "sh1t"),
        ({"mask_rude": False, "classroom": True}, "****"),
    ],
)
def test_every_kind_of_line_is_masked_unless_adults_switch_that_off(settings, shown):
    night = apart(**settings)
    for line in talkative_turn(night, "sh1t"):
        assert f'"{line.replace("sh1t", shown)}"' in on_screens(night)
        assert ("sh1t" in on_screens(night)) == (shown == "sh1t")


def test_names_are_masked_when_given_and_when_masking_comes_on():
    night = Night(2, team_names=("Shit Owls", "Scunthorpe"))
    night.join("fuck")
    night.send(BEN, c.Rename(BEN, "shit"))
    assert night.names() == ["Ann", "**** 2", "****"]
    assert night.room.settings.team_names == ("**** Owls", "Scunthorpe")

    night.send(OWNER, ChangeSettings(mask_rude=False, team_names=("Twats", "Foxes")))
    night.send(BEN, c.Rename(BEN, "Big Dick"))
    assert night.names()[1] == "Big Dick"
    night.send(OWNER, ChangeSettings(classroom=True))
    assert night.names()[1] == "Big ****"
    assert night.room.settings.team_names == ("*****", "Foxes")


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ({}, "con ****"),
        ({"packs": ("fr",)}, "*** dick"),
        ({"packs": ("es",)}, "con dick"),
        ({"language": "fr"}, "*** ****"),
    ],
)
def test_the_rooms_languages_are_those_of_its_cards(settings, shown):
    night = Night(1, **settings)
    night.join("con dick")
    assert night.names()[-1] == shown


def test_a_right_guess_or_note_scores_although_it_is_masked():
    deck = tuple(Card(f"hen {n}", DEFAULT_POINTS, accept=("cock",)) for n in range(60))
    night = hosting(apart(builtin=deck))
    night.move(CAT, party.MakeGuess, 0, "cock")
    hosting(night, card=1).move(BEN, party.NoteSteal, 1, "cock")
    night.wait(150_000)
    night.move(DAN, party.AnswerSteal, 1, "****")
    assert [slot.result for slot in night.table().turn.slots[:2]] == ["guessed", "stolen"]


def test_a_guests_word_is_dealt_masked_and_scores_as_typed_but_stars_alone_are_not_dealt():
    night = apart(guest_words=True, builtin_deck=False)
    night.send(BEN, AddWords(("holy shit batman", "fuck", "owl", "fox", "hen", "elk")))
    assert night.seen_by(BEN)[0].words[:2] == ("holy **** batman", "****")
    assert night.shown().lobby.cards == 5
    night.start().begin_turn(ANN)
    card = [slot.card.word for slot in night.table().turn.slots].index("holy **** batman")
    hosting(night, card=card).move(CAT, party.MakeGuess, card, "holy shit batman")
    assert night.table().turn.slots[card].result == "guessed"


@pytest.mark.parametrize("seed", range(5))
def test_lines_hidden_in_any_order_go_from_screens_and_downloads_and_no_score_changes(seed):
    night = apart()
    lines = list(talkative_turn(night, "zebra"))
    night.send(OWNER, c.EndGame(1))
    night.send(OWNER, c.ReturnToLobby(1))
    scores = night.room.past[0].tables[0].scores
    assert on_paper(night).count("zebra") == 5
    for line in Random(seed).sample(lines, len(lines)):
        night.send(OWNER, c.HideLine(line))
        assert f'"{line}"' not in on_paper(night)
    night.send(OWNER, c.ReturnToResult(1))
    assert "zebra" not in on_screens(night)
    replayed = night.room.match.game.replay(finished.record(night.room, 1, 0))
    assert replayed.scores == scores
    assert night.reloaded() == night.room


def test_the_owners_list_is_newest_first_and_tells_no_secret():
    night = apart(guest_words=True, builtin_deck=False)
    night.send(DAN, AddWords(tuple(card.word for card in bare("secret", 5))))
    hosting(night).move(ANN, party.GiveClue, 0, "zebra")
    night.move(CAT, party.MakeGuess, 0, "horse")
    night.move(BEN, party.NoteSteal, 0, "psst")

    def listed():
        return [(h.by, h.text) for h in hideable(night.room, night.room.devices[night.room.owner])]

    assert listed() == [("Cat", "horse"), ("Ann", "zebra")]
    night.send(OWNER, c.GiveControls(DAN))
    assert listed()[0] == ("Ben", "psst")


@pytest.mark.parametrize("command", [c.Mute(CAT, True), c.HideLine("a"), c.BlankSurface("1-1-0")])
def test_only_the_owner_moderates(command):
    assert hosting(apart(), activity="clay").refusal(BEN, command).code == "not-the-owner"


@pytest.mark.parametrize("leaves_first", [False, True])
def test_removing_someone_removes_their_lines_and_words_and_nobody_elses(leaves_first):
    night = apart(guest_words=True, builtin_deck=False)
    night.send(BEN, AddWords(tuple(card.word for card in bare("bogey", 5))))
    hosting(night).move(CAT, party.MakeGuess, 0, "horse")
    night.move(CAT, party.MakeGuess, 0, night.table().turn.slots[0].card.word)
    hosting(night, card=1).move(BEN, party.NoteSteal, 1, "bogey note")
    night.move(ANN, party.GiveClue, 1, "zebra")
    if leaves_first:
        night.send(BEN, c.Remove(BEN))
    night.send(OWNER, c.Remove(BEN))
    assert "bogey" not in on_screens(night)
    night.send(OWNER, c.EndGame(1))
    paper = on_paper(night)
    assert [word in paper for word in ("bogey", "Ben", "horse", "zebra")] == [0, 0, 1, 1]
    assert night.room.match.game.replay(finished.record(night.room, 1, 0)).scores == (40, 0)


def test_a_guests_word_can_be_hidden_when_activities_are_off_and_is_then_no_missed_word():
    night = apart(guest_words=True, builtin_deck=False, activities=("one-word", "mime"))
    night.send(BEN, AddWords(tuple(card.word for card in bare("bogey", 5))))
    word = hosting(night).table().turn.slots[0].card.word
    night.send(OWNER, c.EndGame(1))
    assert word in [line.text for line in hideable(night.room, night.room.devices[OWNER])]
    assert [card.word for card in missed_cards(night.table())] == [word]

    night.send(OWNER, c.HideLine(word))
    assert word not in on_screens(night) + on_paper(night)
    assert missed_cards(night.table()) == ()
    assert night.shown().erasures == 1


def test_a_muted_player_shows_nothing_but_still_scores():
    night = hosting(apart())
    for player in (CAT, BEN):
        night.send(OWNER, c.Mute(player, True))
    for player, move in ((CAT, party.MakeGuess(1, 0, "boo")), (BEN, party.NoteSteal(1, 0, "boo"))):
        assert night.refusal(player, c.Play(1, move)).code == "muted"
        assert not night.seen_by(player)[0].may_react
    night.move(CAT, party.MakeGuess, 0, night.table().turn.slots[0].card.word)
    slot = night.table().turn.slots[0]
    assert (slot.guessed_by, slot.guesses) == (CAT, ())

    night.send(OWNER, c.Mute(CAT, False))
    hosting(night, card=1).move(CAT, party.MakeGuess, 1, "sorry")
    assert "sorry" in on_screens(night)
    assert night.seen_by(CAT)[0].may_react


def test_a_class_sends_no_reactions():
    nights = [hosting(apart(classroom=classroom)) for classroom in (False, True)]
    assert [night.seen_by(CAT)[0].may_react for night in nights] == [True, False]


def test_a_muted_player_cannot_talk_through_names_or_words_or_come_back_unmuted():
    night = Night(guest_words=True)
    night.send(OWNER, c.Mute(BEN, True))
    assert night.refusal(BEN, AddWords(("boo",))).code == "muted"
    for command in (c.Rename(BEN, "Boo"), c.Join("Boo")):
        assert night.refusal(BEN, command).code == "names-fixed"
    night.send(BEN, c.Remove(BEN))
    assert night.refusal(BEN, c.Join("Ben")).code == "names-fixed"


@pytest.mark.parametrize("command", [c.Rename(BEN, "Benjamin"), c.Remove(BEN)])
def test_a_pupil_cannot_have_the_name_back_even_in_a_private_tab(command):
    night = Night(classroom=True)
    night.send(OWNER, command)
    for again in (c.Rename(BEN, "Ben"), c.Join("Ben")):
        assert night.refusal(BEN, again).code in ("names-fixed", "removed")
    tab = night.arrive()
    assert night.refusal(tab, c.Join(" BEN")).code == "struck-name"
    night.send(OWNER, c.LiftBans())
    night.join("Ben", tab)
    assert night.names()[-1] == "Ben"


def test_a_pupil_cannot_swap_their_seat_for_one_with_another_name():
    night = Night(classroom=True)
    night.send(BEN, c.Join("Boo"))
    assert night.refusal(BEN, c.Remove(BEN)).code == "names-fixed"
    night.send(BEN, c.Remove(night.room.last_player))
    assert night.room.devices[BEN].seats == (BEN,)
