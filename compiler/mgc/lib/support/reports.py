"""Bad news that has to reach whoever asked, although the console is sent no chat."""

from mgc.lang.players import reply
from mgc.lang.primitives import caller
from mgc.lang.text import Text
from mgc.lowlevel import show

__library__ = "inline"


def report(text: Text) -> None:
    """Answers a player. With none to answer, it is said aloud, which the console and the log show too."""
    reply(t"{text:red}")
    show(t"say {text:plain}", context=t"unless entity {caller()}")
