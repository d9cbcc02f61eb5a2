"""`picknight serve`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Context, Option

from picknight.files import data_folder

_PUBLIC, _CALLS, _CLUSTER = "On a public server", "Calls (mime, hum, clown)", "Several processes"


def _setting(
    flag: str, value: str | None, help: str, panel: str | None = None, **checks: Any
) -> Any:
    return Option(
        f"--{flag}",
        envvar=f"PICKNIGHT_{flag.upper().replace('-', '_')}",
        metavar=value,
        help=help,
        rich_help_panel=panel,
        show_envvar=False,
        **checks,
    )


def serve(
    context: Context,
    host: Annotated[str, _setting("host", "ADDRESS", "Address to listen on.")] = "0.0.0.0",
    port: Annotated[int, _setting("port", "PORT", "Port to listen on; 0 for any.")] = 8000,
    data: Annotated[
        Path | None, _setting("data", "FOLDER", "Where games are kept, if not your data folder.")
    ] = None,
    share: Annotated[
        bool, _setting("share", None, "Also give a link for friends far away, through Cloudflare.")
    ] = False,
    partner: Annotated[
        bool, _setting("partner", None, "Download the model that lets the bot partner see.")
    ] = False,
    partner_model: Annotated[
        Path | None, _setting("partner-model", "FOLDER", "Use this copy of that model.")
    ] = None,
    public_url: Annotated[
        str | None, _setting("public-url", "URL", "The address that guests use.", _PUBLIC)
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _setting("trusted-proxy", "IP", "Believe its X-Forwarded headers. Repeatable.", _PUBLIC),
    ] = None,
    metrics_from: Annotated[
        list[str] | None,
        _setting("metrics-from", "IP", "Who else may read /metrics. Repeatable.", _PUBLIC),
    ] = None,
    keep_days: Annotated[
        int | None, _setting("keep-days", "DAYS", "Delete rooms unused for this long.", _PUBLIC)
    ] = None,
    limit: Annotated[
        list[str] | None,
        _setting("limit", "KEY=VALUE", "See docs/limits.md. Repeatable.", _PUBLIC),
    ] = None,
    stun: Annotated[
        list[str] | None, _setting("stun", "URL", "stun:HOST:PORT. Repeatable.", _CALLS)
    ] = None,
    turn: Annotated[
        list[str] | None, _setting("turn", "URL", "turn:HOST:PORT. Repeatable.", _CALLS)
    ] = None,
    turn_secret: Annotated[
        str | None, _setting("turn-secret", "TEXT", "coturn's static-auth-secret.", _CALLS)
    ] = None,
    database: Annotated[
        str | None, _setting("database", "URL", "postgresql://... in place of SQLite.", _CLUSTER)
    ] = None,
    broker: Annotated[
        str | None, _setting("broker", "URL", "redis://... to link the processes.", _CLUSTER)
    ] = None,
) -> None:
    """Run the game-night server.

    Any option can come from the environment: --public-url is PICKNIGHT_PUBLIC_URL.
    """
    from picknight.games.pick_n_choose.partner.sight.installing import for_server
    from picknight.server.config import Config
    from picknight.server.limits import Limits

    config = Config(
        data_folder(data),
        host,
        port,
        public_url,
        database,
        broker,
        limits=Limits().with_settings(limit or ()),
        trusted_proxies=_several(trusted_proxy),
        metrics_from=Config.metrics_from + _several(metrics_from),
        keep_days=keep_days,
        stun=_several(stun),
        turn=_several(turn),
        turn_secret=turn_secret,
        share=share,
    )

    from picknight.server.running import run

    options = {
        "partner_model": for_server(partner_model, fetch=partner),
        "partner_expected": partner or partner_model is not None,
    }
    run(replace(config, game_options=options), context.obj)


def _several(given: list[str] | None) -> tuple[str, ...]:
    return tuple(" ".join(given or ()).replace(",", " ").split())
