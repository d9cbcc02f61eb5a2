"""A game told in prose, for the tools that export it."""

from picknight.engine.values import Value


class Description(Value, frozen=True, kw_only=True):
    """`steps` pairs a title with its text. `blocks` are boardgameBuilder's, by group."""

    title: str
    rows: tuple[str, ...]
    introduction: str
    lesson: str
    needs: tuple[str, ...] = ()
    steps: tuple[tuple[str, str], ...] = ()
    talk: tuple[str, ...]
    blocks: dict[str, tuple[str, ...]]
