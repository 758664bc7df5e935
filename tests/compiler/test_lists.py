import random

import pytest

NUMBERS = """
class Store(State):
    items: list[int] = saved([])

store = Store()

@game.function
def act(step: int, a: int, b: int) -> int:
    match step:
        case 0: store.items.append(a)
        case 1: store.items.insert(b, a)
        case 2 if -len(store.items) <= b < len(store.items): return store.items.pop(b)
        case 3 if -len(store.items) <= b < len(store.items): store.items[b] += a
        case 4 if a in store.items: store.items.remove(a)
        case 5: store.items = [item * 2 % 7 for item in store.items if item != a]
        case 6 if store.items: del store.items[0]
        case 7: store.items.extend((a, b))
        case 8 if a in store.items: return store.items.index(a) * 100 + store.items.count(a)
    return sum((position + 1) * item for position, item in enumerate(store.items))
"""


def test_a_stored_list_acts_like_pythons(play):
    demo = play(NUMBERS)
    python = {"game": type("Game", (), {"function": staticmethod(lambda f: f)}), "State": object, "saved": list}
    exec(NUMBERS, python)
    generator = random.Random(3)
    for _ in range(300):
        step, a, b = generator.randrange(9), generator.randrange(7), generator.randint(-6, 6)
        assert demo.call("act", step=step, a=a, b=b) == python["act"](step, a, b)


NOTES = """
@dataclass(frozen=True)
class Note:
    author: str
    height: float
    urgent: bool = False

class Board(State):
    notes: list[Note] = saved([])

board = Board()

@game.function
def pin(author: str, n: int) -> None:
    board.notes.append(Note(author, n / 4, n > 5))

@game.function
async def read_out() -> None:
    for note in board.notes:
        players().tell(t"{note.author} {note.height:.2f} {note.urgent}")
        await sleep(2)
    reset(board, "notes")
"""


def test_records_keep_their_strings_and_gain_fields_under_a_new_build(play):
    demo = play(NOTES, players=1)
    demo.attempt("pin", author='"$(x) @a"', n=1)
    demo.attempt("pin", author='"Ann"', n=6)
    newer = NOTES.replace("= False\n", "= False\n    stars: int = 3\n").replace("urgent}", "urgent} {note.stars}")
    demo.reload(demo.rebuild(newer))
    for _ in range(2):
        demo.attempt("read_out")
        demo.tick(10)
    assert demo.everyone[0].chat == ["$(x) @a 0.25 False 3", "Ann 1.50 True 3"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("store.items.append(n / 2)", "expected a whole number"),
    ],
)
def test_a_misused_list_is_explained(mistakes, line, message):
    assert message in mistakes(f"{NUMBERS}\n@game.function\ndef f(n: int):\n    {line}")[0].message


def test_a_stored_record_can_hold_a_vector(play):
    demo = play("""
        @dataclass(frozen=True)
        class Camp:
            name: str
            place: Vec

        class Atlas(State):
            camps: list[Camp] = saved([])

        atlas = Atlas()

        @game.function
        def pitch(x: int) -> float:
            atlas.camps.append(Camp("Hill", Vec(x, 0.5, 0)))
            return sum(camp.place.x + camp.place.y for camp in atlas.camps if camp.place != Vec(2, 0.5, 0))
    """)
    assert [demo.call("pitch", x=x) for x in (1, 2, 3)] == [1500, 1500, 5000]
