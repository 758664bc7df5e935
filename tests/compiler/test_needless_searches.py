"""A search whose answer cannot matter is not made."""

GAME = """
class Pawn(Player):
    u: int = 0

class Totals(State):
    hits: int = 0

pawns, totals = players(Pawn), Totals()

@game.function
def count_if(wanted: int, least: int) -> None:
    if wanted > 0 and len(pawns.where(lambda p: p.u == 0)) >= least:
        totals.hits += 1

@game.function
def hits() -> int:
    return totals.hits
"""


def test_an_and_counts_only_if_its_first_test_holds(play):
    demo = play(GAME, players=30)
    visited, hits = [], []
    for wanted, least in ((0, 5), (1, 5), (1, 31)):
        before = demo.cost
        demo.call("count_if", wanted=wanted, least=least)
        visited.append((demo.cost - before).entities_visited)
        hits.append(demo.call("hits"))
    assert hits == [0, 1, 1]
    assert visited[0] + 30 == visited[1] == visited[2]
