from mgc.sim import Server

GAME = """
    class Rules(State):
        speed: int = setting(1)
        size: int = setting(2)

    rules = Rules()

    @game.function(panel="Go")
    def go() -> None:
        "Starts the race."

    PagedPanel(game, {"Race": ["%s", "speed"]}, admins="Ann")
"""


def test_what_no_page_lists_is_on_a_last_one_and_a_docstring_explains_an_action(write_game, build_game):
    server = Server(build_game(write_game(GAME % "go")))
    ann = server.join("Ann")

    def after(words):
        server.tick(5)
        ann.click(words)
        server.tick(5)
        return [button.label for button in ann.dialog.buttons if button.label != "Close"]

    assert after("Open the control panel") == ["Race…", "More…"]
    assert after("More") == ["Show the settings as text", "Size: 2", "Back"]
    after("Back")
    assert after("Race") == ["Go", "Speed: 1", "Back"]
    assert (after("Go"), ann.dialog.body) == (["OK", "Back"], ["Starts the race."])


def test_a_page_that_lists_an_unknown_name_is_refused(mistakes):
    (mistake,) = mistakes(GAME % "og")
    assert "lists 'og', which the game does not have" in mistake.message
