"""What the conformance suite must be told about a game."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Shape:
    """`phones` gives the number of seats on each; `late` guests arrive after the start."""

    phones: tuple[int, ...]
    settings: dict = field(default_factory=dict)
    late: int = 0


class Subject:
    """A game gives `shapes`, by name, and `twin`. The rest is optional."""

    shapes: dict[str, Shape]

    def twin(self, table, viewer):
        """The table with everything changed that the viewer cannot know.

        Work that out from the rules, and not from the view that it tests.
        """
        raise NotImplementedError

    def lobby_twin(self, kept, viewer):
        """The same for what the game's lobby keeps."""
        return kept

    def prepare(self, night):
        """Whatever its players do in the lobby."""

    def offered(self, view):
        return list(view.offers)

    def offered_elsewhere(self, table, viewer, move):
        """Whether the viewer is offered that move by something other than the view."""
        return False

    def second_thoughts(self, table, random):
        """A move, if there is one, with which the owner changes what has already been played."""

    def weight(self, kind):
        """How readily random players make that kind of move."""
        return 1

    def filled_in(self, move, table, random):
        """An offered move with whatever the player types."""
        return move

    def as_offered(self, move):
        """A move without those parts."""
        return move

    def likely(self, table, random):
        """Values that make a random move's fields right more often, such as the round."""
        return {}
