"""Dialogs as a client lays them out. It resolves no scores or selectors in them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from mgc.minecraft import nbt
from mgc.minecraft.releases.names import qualified
from mgc.sim.data import text
from mgc.sim.data.text import Shown
from mgc.sim.engine.resources import Json
from mgc.sim.errors import NotModelled, PackError

if TYPE_CHECKING:
    from mgc.sim.state.world import World


@dataclass(frozen=True)
class Button:
    """A `Button` is one of a dialog's, as a player sees it."""

    label: Shown
    """Holds the words on it."""
    tooltip: Shown | None
    """Holds the text that is shown under the pointer, or None."""
    action: Json


@dataclass(frozen=True)
class Dialog:
    """A `Dialog` is the screen that a player has open."""

    title: Shown
    """Holds the text at its top."""
    body: list[Shown]
    """Lists its paragraphs."""
    buttons: list[Button]
    """Lists its buttons."""
    inputs: dict[str, Json]
    """Holds each input's definition, by its key."""
    escape: Button | None
    """What Escape presses, if it closes the dialog at all."""
    stays_open: bool

    def command_for(self, template: str, values: dict[str, Any]) -> str:
        if unknown := values.keys() - self.inputs.keys():
            raise ValueError(f"the dialog has no input `{min(unknown)}`; it has {sorted(self.inputs)}")
        typed = {key: _entered(control, values.get(key)) for key, control in self.inputs.items()}
        return re.sub(r"\$\((\w*)\)", lambda found: typed.get(found[1], ""), template)


def kind_of(node: Json) -> str:
    return qualified(node.get("type", "plain_message")).removeprefix("minecraft:")


def _shown(component: Json) -> Shown:
    return Shown(text.read(nbt.from_json(component)))


def _button(node: Json) -> Button:
    return Button(_shown(node["label"]), _shown(node["tooltip"]) if "tooltip" in node else None, node.get("action"))


def _listed(value: Json) -> list[Json]:
    return value if isinstance(value, list) else [value]


def _body(node: Json) -> Shown:
    contents = node["contents"] if kind_of(node) == "plain_message" else node.get("description", "")
    return _shown(contents["contents"] if isinstance(contents, dict) and "contents" in contents else contents)


def opened(world: World, reference: Json) -> Dialog:
    node = world.resources.inline_or_named("dialog", reference)
    closing = node.get("exit_action")
    match kind := kind_of(node):
        case "notice":
            options, closing = [], node.get("action", {"label": "Ok"})
        case "confirmation":
            options, closing = [node["yes"]], node["no"]
        case "multi_action":
            options = node["actions"]
            if not options:
                raise PackError("a multi_action dialog needs at least one action")
        case "dialog_list" if not str(node["dialogs"]).startswith("#"):
            entries = (world.resources.inline_or_named("dialog", entry) for entry in _listed(node["dialogs"]))
            options = [
                {"label": e.get("external_title", e["title"]), "action": {"type": "show_dialog", "dialog": e}}
                for e in entries
            ]
        case _:
            raise NotModelled(f"the dialog type `{kind}` in this form")
    return Dialog(
        _shown(node["title"]),
        [_body(part) for part in _listed(node.get("body", []))],
        [_button(option) for option in (*options, *filter(None, [closing]))],
        {control["key"]: control for control in node.get("inputs", ())},
        _button(closing or {"label": ""}) if node.get("can_close_with_escape", True) else None,
        node.get("after_action", "close") == "none",
    )


def as_read(dialog: Dialog, read: Callable[[Shown], Shown]) -> Dialog:
    """In the language of whoever has it open."""

    def button(one: Button) -> Button:
        return replace(one, label=read(one.label), tooltip=one.tooltip and read(one.tooltip))

    body, buttons = list(map(read, dialog.body)), list(map(button, dialog.buttons))
    escape = dialog.escape and button(dialog.escape)
    translated = replace(dialog, title=read(dialog.title), body=body, buttons=buttons, escape=escape)
    return dialog if translated == dialog else translated  # Tests tell by identity whether one was sent again.


def _entered(control: Json, value: Any) -> str:
    """What the client pastes for an input. A value that its control cannot produce is the test's mistake."""
    match kind_of(control):
        case "boolean":
            checked = control.get("initial", False) if value is None else value
            return str(control.get("on_true", "true") if checked else control.get("on_false", "false"))
        case "single_option":
            options = [option if isinstance(option, dict) else {"id": option} for option in control["options"]]
            chosen = (
                next((option for option in options if option.get("initial")), options[0])["id"]
                if value is None
                else value
            )
            if chosen not in (option["id"] for option in options):
                raise ValueError(f"{chosen!r} is not an option of `{control['key']}`")
            return str(chosen)
        case "number_range":
            start, end = control["start"], control["end"]
            number = control.get("initial", (start + end) / 2) if value is None else value
            if not min(start, end) <= number <= max(start, end):
                raise ValueError(f"{number} is outside the slider `{control['key']}`, which goes from {start} to {end}")
            return str(int(number)) if number == int(number) else nbt.java_number(nbt.Float(nbt.float32(number)))
    typed = str(control.get("initial", "") if value is None else value)[: control.get("max_length", 32)]
    return re.sub(r"""["'\\]""", r"\\\g<0>", typed).replace("\n", "\\n")
