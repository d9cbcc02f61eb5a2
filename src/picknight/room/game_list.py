"""The games that a server plays, and the room's types with those games' parts filled in."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from msgspec import UNSET, Struct, UnsetType, defstruct, field
from msgspec.json import Decoder
from msgspec.structs import FieldInfo, fields, replace

from picknight.room import placeholders as p
from picknight.room.commands import ChangeSettings, LobbyCommand
from picknight.room.events import LobbyEvent
from picknight.room.game import Game, Lobby
from picknight.room.settings import Settings
from picknight.room.views import DeviceView, LobbyView, MemberView

Shape = TypeVar("Shape")
Field = tuple[str, Any, Any]


class GameList:
    """The first game is a new room's. Raises `TypeError` if two games use one name."""

    def __init__(self, *games: Game) -> None:
        if (taken := _repeated([game.id for game in games])) is not None:
            raise TypeError(f"two games have the id {taken}: rename one")
        self._games = {game.id: game for game in games}
        types, lobbies = [game.types for game in games], [game.lobby for game in games]
        self._members: dict[Any, list[Any]] = {
            p.GameId: [Literal[tuple(self._games)]],
            p.GameMove: [each.move for each in types],
            p.GameOpening: [each.opening for each in types],
            p.GameEvent: [each.event for each in types],
            p.GameView: [each.view for each in types],
            p.GameRecord: [each.record for each in types],
            p.GameProgress: [each.progress for each in types if each.progress] or [NoneType],
            LobbyCommand: [command for lobby in lobbies for command in lobby.commands],
            LobbyEvent: [event for lobby in lobbies for event in lobby.events],
        }
        self._added: dict[Any, list[Field]] = {
            Settings: fields_of(lobby.settings for lobby in lobbies),
            ChangeSettings: [change for lobby in lobbies for change in _changes(lobby)],
            LobbyView: fields_of(lobby.fields_type for lobby in lobbies),
            MemberView: fields_of(lobby.member_fields_type for lobby in lobbies),
            DeviceView: fields_of(lobby.own_fields_type for lobby in lobbies),
        }
        for union in (p.GameMove, LobbyCommand, LobbyEvent, p.GameOpening, p.GameEvent, p.GameView):
            _require_distinct(self._members[union])
        self._completed: dict[Any, Any] = {}
        self._decoders: dict[Any, Decoder[Any]] = {}
        self.default_settings = self.complete(Settings)(game=games[0].id)

    def first_settings(self, language: str) -> Settings:
        """The settings of a new room whose owner reads that language."""
        changes = {k: v for game in self for k, v in game.lobby.settings_for(language).items()}
        return replace(self.default_settings, **changes)

    def __iter__(self) -> Iterator[Game]:
        return iter(self._games.values())

    def __getitem__(self, id: str) -> Game:
        return self._games[id]

    def complete(self, shape: Shape) -> Shape:
        """That type with every placeholder in it filled. A struct becomes a subclass of itself."""
        if shape not in self._completed:
            self._completed[shape] = self._complete(shape)
        return cast(Shape, self._completed[shape])

    def decoder(self, shape: Any) -> Decoder[Any]:
        if shape not in self._decoders:
            self._decoders[shape] = Decoder(self.complete(shape))
        return self._decoders[shape]

    def _complete(self, shape: Any) -> Any:
        origin, arguments = get_origin(shape), get_args(shape)
        if shape in self._members or origin in (Union, UnionType):
            options = (shape,) if shape in self._members else arguments
            filled = (
                self._members[o] if o in self._members else [self.complete(o)] for o in options
            )
            return reduce(or_, (member for members in filled for member in members))
        if origin is Annotated:
            return Annotated[(self.complete(arguments[0]), *arguments[1:])]
        if origin not in (None, Literal):
            return origin[tuple(map(self.complete, arguments))]
        if not (isinstance(shape, type) and issubclass(shape, Struct)):
            return shape
        changed = [
            _field(info, filled)
            for info in fields(shape)
            if (filled := self.complete(info.type)) != info.type
        ]
        added = self._added.get(shape, [])
        return extended(shape, added, changed) if changed or added else shape


def extended(base: type[Struct], added: list[Field], changed: Iterable[Field] = ()) -> Any:
    """A subclass of the same name, and so of the same `type` in JSON."""
    names = [*base.__struct_fields__, *(name for name, _, _ in added)]
    if (taken := _repeated(names)) is not None:
        raise TypeError(f"{base.__name__} would have two fields called {taken}: rename one")
    return defstruct(
        base.__name__,
        [*changed, *added],
        bases=(base,),
        module=base.__module__,
        namespace={"__doc__": base.__doc__},
        kw_only=True,
    )


def _require_distinct(unions: list[Any]) -> None:
    tags = [kind.__struct_config__.tag for union in unions for kind in get_args(union) or [union]]
    if (taken := _repeated(tags)) is not None:
        raise TypeError(f"two games have a class whose type is {taken}: rename one")


def _repeated(names: list[str]) -> str | None:
    return next((name for name in names if names.count(name) > 1), None)


def fields_of(structs: Iterable[type[Struct] | None]) -> list[Field]:
    return [_field(info, info.type) for struct in structs if struct for info in fields(struct)]


def _field(info: FieldInfo, type: Any) -> Field:
    default = field(default=info.default, default_factory=info.default_factory)  # type: ignore[call-overload]
    return info.name, type, default


def _changes(lobby: Lobby) -> list[Field]:
    offered = fields_of([lobby.changes or lobby.settings])
    return [(name, type | UnsetType, UNSET) for name, type, _ in offered]
