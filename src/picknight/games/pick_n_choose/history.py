"""A turn's events, in a form that is cheap to add to however long it grows."""

from collections.abc import Iterator
from itertools import chain

from picknight.engine import Value
from picknight.games.pick_n_choose.events import Event

_PAGE = 100


class History(Value, frozen=True):
    """Adding to one tuple would copy every earlier event. Here full pages are shared instead."""

    full: tuple[tuple[Event, ...], ...] = ()
    page: tuple[Event, ...] = ()

    def then(self, event: Event) -> "History":
        if len(self.page) < _PAGE:
            return History(self.full, (*self.page, event))
        return History((*self.full, self.page), (event,))

    @property
    def last(self) -> Event | None:
        return self.page[-1] if self.page else None

    def __iter__(self) -> Iterator[Event]:
        return chain(*self.full, self.page)
