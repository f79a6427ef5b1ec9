"""The commands. Each has a module, which is loaded only when it is needed."""

from pkgutil import resolve_name

import click

from volcano.core.output import complain
from volcano.registry import GAMES

COMMANDS = {
    name: f"volcano.cli.{name}:{name}" for name in ("serve", "play", "simulate", "replay", "join")
}
COMMANDS |= {name: part for game in GAMES.values() for name, part in game.commands.items()}


def run(words: list[str]) -> int:
    @click.group(context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100})
    @click.version_option(package_name="volcano-games", message="Volcano Games %(version)s")
    def volcano() -> None:
        """With no command, `volcano` is `volcano serve`: it opens the games in your browser."""

    for name in words[:1] if words[0] in COMMANDS else COMMANDS:
        volcano.add_command(resolve_name(COMMANDS[name]), name)
    try:
        status = volcano.main(words, "volcano", standalone_mode=False)
    except click.ClickException as problem:  # an unknown flag, a missing argument
        complain(problem.format_message())
        return problem.exit_code
    except click.Abort:
        raise KeyboardInterrupt from None
    return status if isinstance(status, int) else 0
