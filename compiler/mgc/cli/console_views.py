"""How the console shows what happened: in colour for a person, or as JSON for a program."""

import json
import re
import sys
from dataclasses import asdict

from rich.console import Console as Terminal
from rich.panel import Panel
from rich.style import Style
from rich.table import Table
from rich.text import Text

from mgc.cli.console import Report
from mgc.minecraft.releases.names import COLORS
from mgc.sim.data.text import Shown, spans

_MOST_NAMES_SHOWN = 3


class JsonView:
    def show_start(self, report: Report) -> None:
        for entry in (*report.log, *_printed(report)):
            print(entry, file=sys.stderr)

    def show(self, report: Report) -> None:
        result = report.result
        fields = {"success": result.success, "result": result.value, **asdict(result.cost)}
        fields |= (
            {"output": list(result.messages)}
            if result.success
            else {"error": "\n".join(result.messages) or "The command failed"}
        )
        fields["seen"] = [{"kind": entry.kind, "text": entry.text, "players": entry.players} for entry in report.seen]
        fields |= {"printed": _printed(report), "replies": list(result.replies)}
        print(json.dumps(fields | {"log": report.log}), flush=True)


class TerminalView:
    def __init__(self) -> None:
        self._terminal = Terminal(highlight=False, soft_wrap=True)

    def show_start(self, report: Report) -> None:
        for entry in report.seen:
            label = "" if entry.kind == "chat" else f" {entry.kind}"
            self._terminal.print(Text.assemble((f"[{_audience(entry.players)}{label}] ", "dim"), _coloured(entry.text)))
        for sidebar, players in report.sidebars:
            if sidebar is None:
                self._terminal.print(Text(f"[{_audience(players)} sidebar] hidden", "dim"))
                continue
            grid = Table.grid(padding=(0, 2))
            grid.add_column()
            grid.add_column(justify="right", style="red")
            for line, number in zip(sidebar.lines, sidebar.numbers, strict=True):
                grid.add_row(_coloured(line), _coloured(number))
            audience = Text(f"[{_audience(players)} sidebar]", "dim")
            self._terminal.print(audience, Panel.fit(grid, title=_coloured(sidebar.title)), sep="\n", soft_wrap=False)
        for printed in report.printed:
            self._terminal.print(Text.assemble((f"{printed.place}: ", "dim"), _printable(printed)))
        for logged in report.log:
            self._terminal.print(Text(logged, "yellow"))

    def show(self, report: Report) -> None:
        self.show_start(report)
        result = report.result
        for reply in (reply for reply in result.replies if not set(reply.split("\n")) <= set(report.printed)):
            self._terminal.print(Text.assemble(("[reply] ", "dim"), _printable(reply)))
        for message in result.messages:
            self._terminal.print(Text(message, "" if result.success else "red"))
        outcome = (
            ("failed", "red")
            if not result.success
            else ("ok" if result.value is None else f"= {result.value}", "green")
        )
        commands = result.cost.commands
        self._terminal.print(Text.assemble(outcome, (f"  ({commands} command{'s' * (commands != 1)})", "dim")))


def _audience(players: list[str]) -> str:
    return ", ".join(players) if len(players) <= _MOST_NAMES_SHOWN else f"{len(players)} players"


def _coloured(shown: Shown) -> Text:
    text = Text()
    for characters, style in spans(shown.component):
        color = style.get("color", "")
        color = (
            f"#{COLORS[color]:06x}" if color in COLORS else color if re.fullmatch("#[0-9a-fA-F]{6}", color) else None
        )
        bold, italic, underline, strike = (
            bool(style.get(key)) for key in ("bold", "italic", "underlined", "strikethrough")
        )
        shown_as = Style(color=color, bold=bold, italic=italic, underline=underline, strike=strike)
        text.append(_printable(characters), shown_as)
    return text


def _printable(characters: str) -> str:
    """A pack's text must not be able to steer the terminal."""
    return "".join(c if c.isprintable() or c in "\n\t\u200d" else "\ufffd" for c in characters)


def _printed(report: Report) -> list[str]:
    return [f"{line.place}: {line}" for line in report.printed]
