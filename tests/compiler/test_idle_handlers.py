"""Handlers that nothing would ever call."""

import pytest

TELL = "def tell(*_):\n    players().tell('heard')\n"
IN_A_TASK = "@game.on_load\nasync def run():\n    "


@pytest.mark.parametrize(
    ("source", "line", "complaint"),
    [
        (IN_A_TASK + "{}\n        tell()\n    await forever()", "with every(5, tell):", "never waits"),
        (IN_A_TASK + "{}", "Dialog('Name').ask_text('Name', 'rename', 'name')", "no function `rename`"),
        ("{}", "game.on_load(lambda: tell)", "without calling it"),
        ("{}", "Npc('guide', 'Guide', lambda p: tell)", "without calling it"),
        ("async def slow():\n    await sleep(1)\n{}", "game.on_uninstall(slow)", "cannot be async"),
        (IN_A_TASK + "{}\n    await forever()", "timer = every(5, tell)", "none opens `timer`"),
        ("{}", "game.on_poll(lambda: every(5, tell))", "only inside a `with` block"),
    ],
)
def test_it_is_refused_at_its_line(mistakes, source, line, complaint):
    (mistake,) = mistakes(TELL + source.format(line))
    assert mistake.span.text.strip() == line
    assert complaint in mistake.message


def test_a_game_without_state_still_runs_its_uninstall_handler(play):
    demo = play("@game.on_uninstall\ndef farewell() -> None:\n    players().tell('Goodbye')", 1)
    demo.call("uninstall")
    assert "Goodbye" in demo.everyone[0].chat
