"""What can be wrong with a map."""

from collections.abc import Iterator
from contextlib import contextmanager

from mgc.base.diagnostics import Diagnostic, InputError

_LONGEST = 600


class MapError(InputError):
    def __init__(self, message: str, hint: str = "") -> None:
        self.message, self.hint = printable(message), hint
        super().__init__(Diagnostic(self.message, hint=hint))


def damaged(cause: str) -> MapError:
    return MapError(f"it is damaged: {cause}", "Save or download it again.")


def printable(text: str) -> str:
    """A message may quote a file, which must not steer the terminal."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST])
    return shown + "…" * (len(text) > _LONGEST)


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Puts the file before the message of any error."""
    try:
        yield
    except MapError as error:
        raise MapError(f"{source}: {error.message}", error.hint) from None
    except OSError as error:
        raise MapError(f"{source}: it cannot be read: {error.strerror or error}") from None
