"""The list of games, for a server whose partner has only a few words to study.

They are "snowman" and the standard words that the model finds most like the clay snowman, so it is
no easier to name among these than among all.
"""

from picknight.games import GAMES as GAMES
from picknight.games.pick_n_choose.partner import knowledge, status
from picknight.games.pick_n_choose.partner.sight import prompts, worker

_NAMED = {
    *("snowman", "Christmas", "North Pole", "chocolate", "winter", "holiday", "bubble gum"),
    *("yodelling", "surprise", "juggling", "ice skating", "belly button", "jigsaw", "carrot"),
    *("wink", "Santa Claus"),
}
_FEW = tuple(known for known in knowledge.words_of(["standard"]) if known.word in _NAMED)

status.words_of = lambda packs, own: _FEW
worker.IN_ORDER = prompts.PROMPTS["clay"]
