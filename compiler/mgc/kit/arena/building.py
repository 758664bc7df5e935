"""What players and explosions may build and break in a round."""

import inspect
from annotationlib import Format
from collections.abc import Callable, Sequence
from types import MethodType
from typing import TYPE_CHECKING, Any

from mgc import Block, Condition, Entity, Game, GameRules, Player, Region, cancel, counted, seen_as, sleep, start
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.building_permits import Permits, items_for
from mgc.kit.arena.building_repairs import SavedMap, lift_out, refund, remove_drops, replace_plainly
from mgc.kit.arena.upkeep import keeps_backup_loaded
from mgc.kit.common.members import Member
from mgc.kit.common.parts import Places, at_each, checked_places, set_of
from mgc.lang.entities import selector_options
from mgc.lang.primitives import call_for, isolate
from mgc.lang.source_lines import is_spelled
from mgc.lib.blocks import blasts
from mgc.lib.blocks.found_blocks import found_block
from mgc.lib.blocks.kinds import each_in_reach, expanded, kind_at, names_of, number_of, numbers_of, release
from mgc.lib.blocks.mining import collect, each_unclaimed_drop, has_mined, is_a_drop_of, judges
from mgc.lib.blocks.placing import add_judge, forget_placed, listen_for_placing, of_the_player
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lib.support.dimensions import ELSEWHERE, dimension_at
from mgc.lowlevel import (
    CompileError,
    Undoable,
    between,
    build_time,
    change,
    current_game,
    instance_number,
    is_required,
    namespace,
    query,
    require,
    shared,
)
from mgc.minecraft.releases import tables

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "inline"

_BLAST_REACH, _MINING_REACH = 4, 7
_HOLD_NOTHING = (None, "bed", "sign", "hanging_sign", "skull", "banner", "ender_chest", "enchanting_table", "bell")
"""The kinds of block entity that spill nothing."""
_FLUIDS = ("minecraft:water", "minecraft:lava")
_NOT_MINED = (*_FLUIDS, "minecraft:fire")
_UNSAVED = "Nobody can build here until an admin has saved this map, in the overworld, the Nether or the End."


def _one_rule(_: Game) -> None:
    """Marks that the game has one."""


def _with_wall_forms(kinds: tuple[str, ...]) -> tuple[str, ...]:
    known = tables.registry(release(), "block") or frozenset()
    on_walls = (kind for kind in known if "wall_" in kind and kind.replace("wall_", "") in kinds)
    return tuple(sorted({*kinds, *on_walls}))


def _spills(kind: str) -> bool:
    return tables.block_entity_kind(release(), kind) not in _HOLD_NOTHING


def _has_halves(kind: str) -> bool:
    return kind.endswith(("_bed", "_door"))


def _toughness(kind: str) -> int:
    """What it takes off an explosion's power, in hundredths."""
    strength = tables.strength(kind)
    return round(min(strength.resistance if strength else 1000, 1000) * 30 + 9)


def _parameters(question: Callable[..., object]) -> list[str]:
    return list(inspect.signature(question, annotation_format=Format.STRING).parameters)


def _require_a_question(question: Callable[..., object] | None, name: str, *asked: str) -> None:
    if question is None:
        return
    hint = f"Write `def {name}({', '.join(asked)}) -> bool`, or a method of the arena above the `Building`."
    if not callable(question) or inspect.iscoroutinefunction(question):
        raise CompileError(f"`{name}` is a function that answers at once", hint)
    if len([one for one in _parameters(question) if one != "self"]) != len(asked):
        raise CompileError(f"`{name}` is called with {len(asked)} values", hint)


def _bound(question: Callable[..., bool] | None, arena: object) -> Callable[..., bool] | None:
    """One whose first parameter is `self` is a method of the arena."""
    return MethodType(question, arena) if question and _parameters(question)[0] == "self" else question


def _may_have_crystals(arena: Arena[Any]) -> bool:
    kinds = (str(entity.data["id"]) for design in arena._map.designs for entity in design._blocks.entities)
    return any(kind.endswith("end_crystal") for kind in kinds) or is_spelled(type(arena).__module__, "end_crystal")


class Building(AddOn, Undoable):
    """Lets the players of a round place some kinds of block, and break those again, but nothing of the map's.

    `breaks` names kinds that may be broken even if they are the map's. Nothing changes in the regions of `protect`, and
    nothing is placed `height` or more above the map's bottom, or within `clearance` blocks of the places in
    `keep_clear`. `may_place(player, block)` and `may_break(player, block, kind)` can refuse more. Explosions break what
    players may, except for `blast_proof`.

    A block is the map's if the map had that kind in that place as the lobby opened. If the first parameter of
    `may_place` or `may_break` is `self`, it gets the arena, and a fault in either is a refusal. With `drops=False`,
    broken blocks leave nothing. With `burns`, the fire and lava that players place burn blocks, the map's too. An
    item that is marked for building does not stack with unmarked ones, and loses the mark as it leaves the game.

    Explosions within 8 blocks of the map go off one in a tick, and break their blocks a tick later. That of a
    fireball or a creeper is really one of TNT, as the death message shows. End crystals are covered if the game's
    source names them or a map file has one. A fireball or a crystal that your code removes counts as having exploded.
    """

    _is_on: bool = False
    _dimension: int = ELSEWHERE
    _is_allowed: bool = False
    _online: int = 0
    """How many of the arena's members have been online since the last look, unless someone has gone."""

    def __init__(
        self,
        *,
        places: str | Sequence[str] = (),
        breaks: str | Sequence[str] = (),
        protect: Region | Sequence[Region] = (),
        height: int | None = None,
        keep_clear: Places = (),
        clearance: int = 3,
        may_place: Callable[..., bool] | None = None,
        may_break: Callable[..., bool] | None = None,
        blast_proof: str | Sequence[str] = (),
        drops: bool = True,
        burns: bool = False,
    ) -> None:
        super().__init__()
        if is_required(_one_rule):
            raise CompileError("an arena has one `Building`", "Tell its phases apart in `may_place` and `may_break`.")
        require(_one_rule)
        require(keeps_backup_loaded)
        self._places, self._breaks = _with_wall_forms(expanded(places)), _with_wall_forms(expanded(breaks))
        self._mined = tuple(sorted({*self._places, *self._breaks} - {*_NOT_MINED}))
        for kind in self._places:
            if kind.endswith("piston"):
                message = "a piston could move the map's blocks, and push any block out into the world"
                raise CompileError(message, "Leave it out of `places`.")
            if _spills(kind) and kind not in self._breaks:
                message = f"a `{kind}` of the map's could be broken too, and what it held could not be put back"
                raise CompileError(message, "Name it in `breaks` as well, or leave it out of `places`.")
        self._protected = (protect,) if isinstance(protect, Region) else tuple(protect)
        if not all(isinstance(region, Region) for region in self._protected):
            raise CompileError("`protect` takes regions", "Write `protect=[Region(…), …]`.")
        self._height = None if height is None else int(between(height, 1, 4096, "the height"))
        self._keep_clear = checked_places(keep_clear)
        self._clearance = int(between(clearance, 0, 64, "the clearance"))
        self._posts = set_of("KeptClear_", "marker", {}) if self._keep_clear != () else None
        _require_a_question(may_place, "may_place", "player", "block")
        _require_a_question(may_break, "may_break", "player", "block", "kind")
        self._may_place, self._may_break = may_place, may_break
        self._drops = bool(drops)
        if not burns and not {"minecraft:fire", "minecraft:lava"}.isdisjoint(self._places):
            # No event tells of a block that burns, and only the rule for the whole server keeps one from it.
            self._fireproofing = GameRules(fire_spread_radius_around_player=0)
        spared = {*expanded(blast_proof), *(kind for kind in self._mined if _toughness(kind) > 1000)}
        self._weak = tuple(kind for kind in self._mined if kind not in spared)
        self._toughness = {number_of(kind): _toughness(kind) for kind in self._weak}
        self._spilling = tuple(filter(_spills, self._mined))
        self._halved = tuple(filter(_has_halves, self._mined))
        self._permits = Permits(self._places, self._mined)
        self._needs_attention = (
            self._permits.are_due
            | _has_come_back()
            | has_mined(self._mined)
            | of_the_player("type_specific/player", {"gamemode": ["survival"]})
        )

    def _attach(self, arena: Arena[Any]) -> None:
        super()._attach(arena)
        game = current_game()
        self._referee = referee = _Referee(self)
        self._may_place, self._may_break = _bound(self._may_place, arena), _bound(self._may_break, arena)
        self._saved = SavedMap(arena._map.bounds, arena._map.backup)
        require(judges).append(referee)
        if self._places:
            add_judge(game.add_internal_function("building/judge", referee.judge_placing))
        blasts.install(game.add_internal_function("building/blast", referee.judge_blast), _may_have_crystals(arena))

    def _started(self) -> None:
        box, margin = self._saved.bounds, blasts.MARGIN
        self._dimension = dimension_at(self._arena.start_point)
        if not self._arena._map.is_saved or self._dimension == ELSEWHERE:
            self._arena.players.set_mode("adventure")
            self._arena.audience.tell(t"{_UNSAVED:red}")
        else:
            self._is_on, self._online = True, len(self._arena.audience)
            forget_placed()
            self._put_up_posts()
            start(self._enforce())
        if box.placed:
            corner = t"x:{box.x - margin},y:{box.y - margin},z:{box.z - margin}"
            size = t"dx:{box.width + 2 * margin},dy:{box.height + 2 * margin},dz:{box.depth + 2 * margin}"
            name = t'number:{instance_number(self)},dimension:"{box.dimension:paste}"'
            self.on_close(t"data remove {blasts.BOXES}[{{number:{instance_number(self)}}}]")
            change(t"data modify {blasts.BOXES} append value {{{name:raw},{corner:raw},{size:raw}}}")
            blasts.start_watching()

    def _put_up_posts(self) -> None:
        """With a marker in the block of each place, one selector tells whether any is near."""
        if (posts := self._posts) is not None:
            at_each(self._keep_clear, lambda place: posts.spawn(Block.of(place)))

    def _is_kept_clear(self, block: Block) -> bool:
        if self._posts is None:
            return False
        posts = _posts_within(self._posts._member, self._clearance)
        return query(t"execute if entity {posts:raw}", context=block._context()) > 0

    async def _enforce(self) -> None:
        while True:
            if self._places:
                listen_for_placing()
            self._look()
            await sleep(1)

    @shared
    def _look(self) -> None:
        """It takes in the spectators, as a player can mine and be put out in one tick."""
        audience = self._arena.audience
        staying = len(audience.where(lambda p: seen_as(_Builder, p).logouts == 0))
        is_anyone_gone, self._online = staying < self._online, staying
        for player in audience.where(self._needs_attention):
            self._online += seen_as(_Builder, player).logouts != 0
            self._referee.attend(player)
        if is_anyone_gone:
            self._undo_unclaimed()

    @shared
    def _undo_unclaimed(self) -> None:
        """Nobody can be asked about what was mined by a player who has gone, so all that is the map's comes back."""

        def visit(drop: Entity) -> None:
            block = Block.of(drop)
            if self._saved.holds(block) and block.dimension == self._dimension and block.is_a("#replaceable"):
                kind = kind_at(self._saved.copy_of(block)._context())
                can_return = kind in numbers_of(self._mined) and kind not in numbers_of(self._spilling)
                if can_return and is_a_drop_of(drop, kind):
                    self._saved.restore(block)
                    lift_out(block)

        each_unclaimed_drop(visit)

    def _arrived(self, player: Member) -> None:
        seen_as(_Builder, player).logouts = 0
        self._online += 1

    def _closing(self) -> None:
        cancel(self._enforce)

    def _released(self, player: Member) -> None:
        if self._is_on and seen_as(_Builder, player).logouts == 0:
            self._online -= 1
            if has_mined(self._mined)(player):
                self._look()
                self._undo_unclaimed()
        if PlayerStash.holds(player):
            self._permits.unmark(player)

    def _ask(self, question: Callable[..., bool] | None, player: Player, *about: object) -> bool:
        """A fault in the author's function is a refusal, and must not end the rule."""
        if question is None:
            return True

        def ask() -> None:
            self._is_allowed = bool(call_for(question, seen_as(self._arena._member, player), *about))

        self._is_allowed = False
        isolate(ask)
        return self._is_allowed

    @shared
    def _is_off_limits(self, block: Block) -> bool:
        return not self._saved.holds(block) or any(block in region for region in self._protected)

    @shared
    def _is_kept(self, block: Block, kind: int) -> bool:
        """Whether nobody may break it."""
        return self._is_off_limits(block) or (kind not in numbers_of(self._breaks) and self._saved.had(block, kind))

    def _refuses_placing(self, player: Player) -> bool:
        if not self._is_on or not player.in_mode("adventure"):
            return False
        block = found_block(self._dimension)
        is_too_high = self._height is not None and block.y - self._saved.bounds.y >= self._height
        if is_too_high or self._is_off_limits(block) or self._is_kept_clear(block):
            player.actionbar(t"{'You cannot build here.':red}")
        elif self._ask(self._may_place, player, block):
            return False
        kind = kind_at(block._context())
        if kind not in numbers_of(self._places):  # Water went into one of the map's blocks.
            return False
        self._saved.take_away(block, self._saved.had(block, kind) and self._is_kept(block, kind))
        for number, item in _spent(self._places):
            if kind == number:
                self._refund(player, item)
        return True

    def _refund(self, player: Player, item: str) -> None:
        if query(t"execute if items entity {player} weapon.mainhand {item}"):
            refund(player, "weapon.mainhand")
        elif query(t"execute if items entity {player} weapon.offhand {item}"):
            refund(player, "weapon.offhand")
        if _is_a_bucket(item):
            seen_as(_Builder, player).buckets += 1

    def _refuses_mining(self, player: Player, x: int, y: int, z: int, kind: int) -> bool:
        if not self._is_on or kind not in numbers_of(self._mined):
            return False
        block = Block(x, y, z, self._dimension)
        is_the_maps = self._saved.had(block, kind)
        can_return = kind not in numbers_of(self._spilling) and (is_the_maps or kind not in numbers_of(self._halved))
        if can_return and self._is_kept(block, kind):
            player.actionbar(t"{'You cannot break that.':red}")
        elif not can_return or self._lets_break(player, block, kind):
            self._leave_drops(block)
            return False
        if is_the_maps:
            self._saved.restore(block)
        else:
            replace_plainly(block, kind)
        lift_out(block)
        return True

    def _lets_break(self, player: Player, block: Block, kind: int) -> bool:
        """No handler would hear of someone who has been put out since."""
        is_playing = not seen_as(Member, player).spectating
        return is_playing and self._ask(self._may_break, player, block, names_of(self._mined)[kind])

    def _leave_drops(self, block: Block) -> None:
        """Marked, they stack with what the player has."""
        if self._drops:
            drops = t"@e[type=minecraft:item,dx=0,tag={namespace()}.mined]"
            marking = t"as {drops:raw} if items entity @s contents {self._permits.unmarked:raw}"
            there = t"{block._context():raw} align xyz {marking:raw}"
            change(t"item modify entity @s contents {self._permits.marking}", context=there)
        else:
            remove_drops(block)

    def _fill_holes(self, player: Player, kind: int) -> None:
        """The saved copy shows where the map has such blocks within reach."""

        def visit(saved: Block) -> None:
            block = self._saved.original_of(saved, self._dimension)
            if block.is_a("#replaceable") and self._saved.had(block, kind) and self._is_kept(block, kind):
                self._saved.restore(block)
                lift_out(block)

        if self._is_on and kind in numbers_of(self._mined) and kind not in numbers_of(self._spilling):
            each_in_reach(self._saved.copy_of(Block.of(player).offset(0, 1, 0)), _MINING_REACH, self._mined, visit)

    def _blast(self, power: int) -> None:
        """A ray of the game's loses 0.75 of its power for each block that it goes."""
        middle = found_block(self._dimension)

        def visit(block: Block) -> None:
            kind = kind_at(block._context())
            reach = min((power - self._toughness.get(kind, power)) * 10 // 75 + 5, 10 * _BLAST_REACH)
            x, y, z = block.x - middle.x, block.y - middle.y, block.z - middle.z
            if kind in self._toughness and reach > 0 and 100 * (x * x + y * y + z * z) <= reach * reach:
                self._blow_up(block, kind)

        if self._is_on and self._weak:
            each_in_reach(middle, _BLAST_REACH, self._weak, visit)

    def _blow_up(self, block: Block, kind: int) -> None:
        """An explosion cannot be asked about, so where `may_break` has a say it leaves the map alone."""
        is_spared = self._is_kept(block, kind) or (self._may_break is not None and self._saved.had(block, kind))
        if not is_spared and blasts.is_exposed(block._context(), self._weak):
            if block.is_a("tnt"):
                block.set("air")
                change(t"summon minecraft:tnt ~ ~ ~ {{fuse:20s}}", context=block._context())
            else:
                change(t"setblock ~ ~ ~ minecraft:air destroy", context=block._context())
                if not self._drops:
                    remove_drops(block)


class _Builder(Player):
    buckets: int = 0
    """Empty ones that they got for what was given back. Each comes unmarked into the hand, and so is noticed."""
    logouts: int = counted("minecraft.custom:minecraft.leave_game")
    """Since the last look at them. It keeps one player's coming back from hiding another's going."""


def _has_come_back() -> Condition:
    scores = {f"{namespace()}.mgc._Builder.logouts": 0}
    return ~Condition("stayed", lambda _: {"type": "minecraft:entity_scores", "entity": "this", "scores": scores})


@build_time
def _spent(kinds: tuple[str, ...]) -> tuple[tuple[int, str], ...]:
    """The item that placing each kind uses up."""
    items = ((kind, items_for(kind) or items_for(kind.replace("wall_", ""))) for kind in kinds)
    return tuple((number_of(kind), some[0]) for kind, some in items if some and kind != "minecraft:fire")


@build_time
def _posts_within(kind: type, distance: int) -> str:
    return f"@e[{','.join(selector_options(kind))},distance=..{distance}.01]"


@build_time
def _has_fluids(kinds: tuple[str, ...]) -> bool:
    return any(kind in _FLUIDS for kind in kinds)


@build_time
def _is_a_bucket(item: str) -> bool:
    return item in ("minecraft:water_bucket", "minecraft:lava_bucket")


class _Referee:
    """Passes each question on to the arena that it concerns."""

    def __init__(self, rule: Building) -> None:
        assert rule._state_instances
        self.rule, self.arenas = rule, rule._state_instances

    @shared
    def attend(self, player: Player) -> None:
        seen_as(_Builder, player).logouts = 0
        if player.in_mode("survival"):
            player.set_mode("adventure")
        collect(player, self.rule._mined)
        if _has_fluids(self.rule._places) and (builder := seen_as(_Builder, player)).buckets > 0:
            player.take("bucket", builder.buckets)
            builder.buckets = 0
        self.rule._permits.keep_up(player)

    def judge_placing(self, player: Member) -> bool:
        return self.arenas.visit(player.arena, self.rule._refuses_placing, player)

    def judge_blast(self) -> None:
        number, power = blasts.last_blast()
        self.arenas.visit(number, self.rule._blast, power)

    def _lets_mine(self, player: Player, block: Block, kind: int) -> bool:
        number = seen_as(Member, player).arena
        return not self.arenas.visit(number, self.rule._refuses_mining, player, block.x, block.y, block.z, kind)

    def _look_for_holes(self, player: Player, kind: int) -> None:
        self.arenas.visit(seen_as(Member, player).arena, self.rule._fill_holes, player, kind)
