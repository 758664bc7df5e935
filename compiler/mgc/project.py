"""Builds games as the command line and `mgc.toml` ask, and reports every fault in either."""

import gc
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from mgc import messages, shipped
from mgc.config import Config
from mgc.configurables import Given
from mgc.diagnostics import Diagnostic, InputError, did_you_mean
from mgc.minecraft.versions import Version
from mgc.targets import Target

if TYPE_CHECKING:
    from mgc.build import BuiltPack
    from mgc.passes import Watcher


@dataclass(frozen=True)
class Order:
    version: Version
    config: Config = field(default_factory=Config)
    overrides: Mapping[str, str] = field(default_factory=dict)
    """From `--set`. They go before the file's."""
    messages: Path | None = None
    target: Target = Target.TAGS
    optimise: bool = True
    with_tests: bool = False
    watch: Watcher | None = None


def build_all(entries: Sequence[Path], order: Order, warn: Callable[[Diagnostic], object]) -> dict[str, BuiltPack]:
    """By namespace."""
    wordings = messages.read(order.messages) if order.messages else {}
    built: dict[str, BuiltPack] = {}
    problems: list[Diagnostic] = []
    for entry in entries:
        if built:
            gc.collect()  # A build leaves its garbage for later, and several would add up.
        try:
            pack = _build(entry, order, wordings)
        except InputError as error:
            problems += [seen_from_here(diagnostic, entry) for diagnostic in error.diagnostics]
            continue
        problems += _unknown(order.config.games.get(pack.namespace, {}), pack.keys)
        if built.setdefault(pack.namespace, pack) is not pack:
            problems.append(Diagnostic(f"{entry} is a second game named `{pack.namespace}`", hint="Rename one."))
    if problems := problems or list(_unknown(order.overrides, frozenset().union(*(p.keys for p in built.values())))):
        raise InputError(*problems)
    shown = {pattern: values for pack in built.values() for pattern, values in pack.messages.seen.items()}
    local = [entry.parent.name for entry in Path().glob("packs/*/game.py")]
    if (own := Path("game.py").resolve()).is_file() and own not in (entry.resolve() for entry in entries):
        local += order.config.games  # Any of them could be that of this folder's game.
    for warning in (
        *messages.Catalogue(wordings, shown).unused(),
        *order.config.unknown_games([*built, *shipped.games(), *local]),
    ):
        warn(warning)
    return built


def _build(entry: Path, order: Order, wordings: Mapping[str, messages.Wording]) -> BuiltPack:
    from mgc.build import build
    from mgc.frontend import outline

    # A game may read an option before it names itself, so its name is found first.
    own = order.config.games.get(outline(entry)[0].namespace, {}) if any(order.config.games.values()) else {}
    return build(
        entry,
        version=order.version,
        overrides={**own, **order.overrides},
        optimise=order.optimise,
        wordings=wordings,
        with_tests=order.with_tests,
        target=order.target,
        watch=order.watch,
    )


def _unknown(values: Mapping[str, str], known: frozenset[str]) -> Iterator[Diagnostic]:
    for key in sorted(values.keys() - known):
        value, message = values[key], f"no option or setting is called `{key}`"
        choices = f"The choices are: {', '.join(sorted(known))}." if known else "The game declares none."
        hint = f"{did_you_mean(key, known)} {choices}".strip()
        yield (
            Diagnostic(message, value.span, hint)
            if isinstance(value, Given)
            else Diagnostic(f"--set: {message}", hint=hint)
        )


def seen_from_here(diagnostic: Diagnostic, entry: Path) -> Diagnostic:
    """The compiler names files from the game's folder. An editor needs them from the current one."""
    span = diagnostic.span
    if span is None or not span.file.endswith(".py") or not (entry.parent / span.file).exists():
        return diagnostic
    return replace(diagnostic, span=replace(span, file=str(entry.parent / span.file)))
