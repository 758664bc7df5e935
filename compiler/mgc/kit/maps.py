"""An arena's blocks: building a plot, saving a map, and putting it back after each round."""

from dataclasses import dataclass
from enum import Enum

from mgc import BlockId, Blueprint, Pos, Spot, State, cancel, option, players, saved, start
from mgc._parts import Area, copy_number
from mgc.kit.members import refuse

_SKY = 208
_TALLEST = 320 - _SKY
_SITE_SPACING = 256
_SITES_TRIED = 16


@dataclass(frozen=True)
class Plot:
    """A ready-to-play map. Its positions count from its lowest corner."""

    width: int
    height: int
    depth: int
    blueprint: Blueprint
    lobby: Pos
    start: Pos

    def __post_init__(self) -> None:
        if not (0 < self.width <= Area.WIDEST and 0 < self.depth <= Area.WIDEST and 0 < self.height <= _TALLEST):
            raise ValueError(f"a plot is at most {Area.WIDEST} blocks wide and deep, and {_TALLEST} high")
        for corner in (corner for _, *corners in self.blueprint for corner in corners):
            if not self._holds(corner):
                raise ValueError(f"{corner} lies outside the plot, where someone may have built")

    def _holds(self, place: Pos) -> bool:
        return 0 <= place.x < self.width and 0 <= place.y < self.height and 0 <= place.z < self.depth


class Landmark(Spot):
    """A spot that every arena needs. An admin sets it, except on a plot if `on_plot` says where it is there."""

    def __init__(self, on_plot: Pos | None = None, *, yaw: int = 0) -> None:
        super().__init__()
        self._on_plot, self._yaw_on_plot = on_plot, yaw

    @property
    def _name(self) -> str:
        return self._state_key.replace(".", "_").strip("_").lower()

    @property
    def _label(self) -> str:
        return self._name.replace("_", " ")


def _walls(block: BlockId, low: int, high: int, bottom: int, top: int) -> Blueprint:
    sides = ((low, low, high, low), (low, high, high, high), (low, low, low, high), (high, low, high, high))
    return tuple((block, Pos(x0, bottom, z0), Pos(x1, top, z1)) for x0, z0, x1, z1 in sides)


COURTYARD = Plot(
    width=41,
    height=12,
    depth=41,
    blueprint=(
        ("moss_block", Pos(0, 0, 0), Pos(40, 0, 40)),
        ("light", Pos(1, 4, 1), Pos(39, 4, 39)),  # No monster spawns under it.
        *_walls("stone_bricks", 0, 40, 1, 2),
        *_walls("barrier", 0, 40, 3, 11),
        *(("mossy_cobblestone", Pos(x, 1, z), Pos(x + 4, 3, z + 4)) for x in (7, 29) for z in (7, 29)),
        *(("oak_planks", Pos(16, 1, z), Pos(24, 2, z)) for z in (9, 31)),
        *(("oak_planks", Pos(x, 1, 16), Pos(x, 2, 24)) for x in (9, 31)),
        ("glass", Pos(15, 8, 15), Pos(25, 8, 25)),
        *_walls("glass", 15, 25, 9, 11),
    ),
    lobby=Pos(20, 9, 20),
    start=Pos(20, 1, 20),
)


class Job(Enum):
    NONE = 0
    BUILD = 1
    SAVE = 2
    RESTORE = 3
    ERASE = 4


class Map(State):
    """Plots and backups go in the sky, far out, in a row for each arena, and only where there is nothing but air."""

    job: Job = saved(Job.NONE)
    """Saved, so that a new build takes up what the last left half done."""
    played_on: bool = saved(False)
    owns_plot: bool = saved(False)
    owns_backup: bool = saved(False)
    is_saved: bool = saved(False)
    is_littered: bool = saved(False)

    def __init__(self, design: Plot, lobby_point: Spot, start_point: Spot, *, saves_plots: bool) -> None:
        super().__init__()
        self.design, self.saves_plots = design, saves_plots
        self.points = (lobby_point, start_point)
        self.landmarks: tuple[Landmark, ...] = ()
        self.origin = (
            option("plots_x", 8192, min=-29_000_000, max=29_000_000, doc="Where plots and map backups begin"),
            option("plots_z", 8192, min=-29_000_000, max=29_000_000, doc="Where plots and map backups begin"),
        )
        self.first_corner, self.second_corner = Spot(), Spot()
        self.plot, self.bounds, self.backup = Area(), Area(), Area()

    def add_landmark(self, landmark: Landmark) -> None:
        if landmark._on_plot is not None and not self.design._holds(landmark._on_plot):
            raise ValueError(f"the landmark `{landmark._name}` lies outside the plot, at {landmark._on_plot}")
        self.landmarks += (landmark,)

    def place_landmarks(self) -> None:
        """Those that the plot lacks, as it does when it is new, or when a new build has added one."""
        for landmark in self.landmarks:
            if landmark._on_plot is not None and self.owns_plot and self.job is not Job.ERASE and not landmark.placed:
                self._place_on_plot(landmark, landmark._on_plot)
                landmark.yaw = landmark._yaw_on_plot

    def _place_on_plot(self, spot: Spot, offset: Pos) -> None:
        spot._place(self.plot.x + int(offset.x), self.plot.y + int(offset.y), self.plot.z + int(offset.z))

    @property
    def busy(self) -> bool:
        return self.job is not Job.NONE

    def begin(self, job: Job) -> None:
        cancel(self._work)
        self.job = job
        self.resume()

    def resume(self) -> None:
        if self.busy or self.is_littered:
            start(self._work())

    def sweep(self) -> None:
        """Removes what players have dropped, after any job. Players can join meanwhile."""
        self.is_littered = True
        self.resume()

    def put_back(self) -> None:
        if self.played_on and self.bounds.placed:
            self.begin(Job.RESTORE)
        self.played_on = False

    def save(self) -> bool:
        """Remembers the blocks between the corners, or else those of the plot."""
        first, second = self.first_corner, self.second_corner
        if first.placed and second.placed:
            widest = max(abs(first.x - second.x), abs(first.z - second.z))
            if first.dimension != second.dimension:
                return refuse("The two corners are in different dimensions.")
            if widest >= Area.WIDEST or abs(first.y - second.y) >= _TALLEST:
                return refuse(t"A map is at most {Area.WIDEST} blocks wide and deep, and {_TALLEST} high.")
            self.is_saved = False
            self.bounds.span(first, second)
        elif not self.owns_plot:
            return refuse("Set both corners of the map first.")
        self.begin(Job.SAVE)
        return True

    async def _work(self) -> None:
        with self:
            if self.job is Job.BUILD:
                await self._build()
            if self.job is Job.SAVE or self.job is Job.ERASE:
                await self._drop_backup()
            if self.job is Job.SAVE:
                await self._back_up()
            elif self.job is Job.RESTORE:
                await self._restore()
            elif self.job is Job.ERASE:
                await self._erase()
            if self.is_littered and self.bounds.placed:
                await self.bounds.load()
                self.bounds.sweep()
            self.job, self.is_littered = Job.NONE, False

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        for area in (self.plot, self.bounds, self.backup):
            area.close()

    async def _find_site(self, area: Area, row: int, width: int, height: int, depth: int) -> bool:
        x, z = self.origin
        for site in range(_SITES_TRIED):
            area.place(x + site * _SITE_SPACING, _SKY, z + row * _SITE_SPACING, width, height, depth)
            if await area.is_empty():
                return True
            area.close()
        warning = t"Arena {copy_number(self)} found no empty sky. Build the game with another plots_x or plots_z."
        players().where(lambda p: p.is_admin).tell(t"{warning:red}")
        return False

    async def _build(self) -> None:
        design, plot = self.design, self.plot
        if not await self._find_site(plot, 2 * copy_number(self), design.width, design.height, design.depth):
            return
        await plot.load()
        self.owns_plot = True
        plot.build(design.blueprint)
        self.bounds.place(plot.x, plot.y, plot.z, design.width, design.height, design.depth)
        for spot, offset in zip(self.points, (design.lobby, design.start), strict=True):
            self._place_on_plot(spot, offset)
        self.place_landmarks()
        self.job = Job.SAVE if self.saves_plots else Job.NONE

    async def _drop_backup(self) -> None:
        self.is_saved = False
        if self.owns_backup:
            await self.backup.erase()
            self.owns_backup = False

    async def _back_up(self) -> None:
        bounds = self.bounds
        if await self._find_site(self.backup, 2 * copy_number(self) + 1, bounds.width, bounds.height, bounds.depth):
            self.owns_backup = True
            await bounds.copy_to(self.backup)
            self.is_saved = True

    async def _restore(self) -> None:
        if self.is_saved:
            await self.backup.copy_to(self.bounds)
        self.is_littered = True

    async def _erase(self) -> None:
        if self.owns_plot:
            await self.plot.erase()
            self.owns_plot = False
        self.bounds.forget()
        self.first_corner.placed = self.second_corner.placed = False
