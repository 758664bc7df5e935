"""Where the knife and the revolvers are: in a pocket, in the air or on the ground."""

from typing import TYPE_CHECKING

from props import KNIFE, REVOLVER, FlyingKnife, LyingGun, LyingKnife

from mgc import Entities, Group, State, game_time, option, seconds
from mgc.props import Pickups, Projectiles

if TYPE_CHECKING:
    from game import Holster, Suspect

KNIFE_RETURN = option("knife_return", 30, min=5, max=3600, doc="Seconds until a thrown knife comes back by itself")
SPARE_SHOTS = option("spare_shots", 5, min=0, max=1000, doc="Bullets besides the loaded one")
RELOAD = option("reload", 2.0, min=0, max=60, doc="Seconds that the revolver takes to reload")
FULL = 1 + SPARE_SHOTS


class Knife(State):
    back_at: int = 0

    def __init__(self, flying: Projectiles[FlyingKnife], lying: Pickups[LyingKnife]) -> None:
        super().__init__()
        self.flying, self.lying = flying, lying

    def hand_to(self, p: Suspect) -> None:
        self.flying.clear()
        self.lying.clear()
        p.has_knife = True
        KNIFE.give(p)
        p.sound("item.armor.equip_iron")

    def throw(self, p: Suspect) -> None:
        if p.has_knife:
            p.has_knife, self.back_at = False, game_time() + seconds(KNIFE_RETURN)
            KNIFE.take(p)
            self.flying.throw(p)
            p.noise("item.trident.throw", volume=0.5)

    def return_if_lost(self, murderer: Group[Suspect]) -> None:
        for p in murderer.where(lambda p: not p.has_knife):
            if game_time() >= self.back_at:
                self.hand_to(p)


class Revolvers:
    def __init__(self, lying: Pickups[LyingGun], holsters: Entities[Holster]) -> None:
        self.lying, self.holsters = lying, holsters

    def hand_to(self, p: Suspect, bullets: int) -> None:
        p.bullets = min(p.bullets + bullets, FULL)
        if not p.has_gun:
            p.has_gun = True
            holster = self.holsters.spawn(p)
            holster.owner, holster.bullets = p, p.bullets
        REVOLVER.give(p)
        p.sound("item.armor.equip_iron")
        p.show_pockets()

    def fire(self, p: Suspect) -> bool:
        """False if it only clicks."""
        if not p.has_gun or p.bullets == 0 or game_time() < p.loaded_at:
            p.sound("block.dispenser.fail")
            p.actionbar(t"{'Reloading...' if p.bullets > 0 else 'No bullets left':red}")
            return False
        p.bullets -= 1
        p.loaded_at = game_time() + seconds(RELOAD)
        p.noise("entity.firework_rocket.large_blast", volume=3)
        p.show_pockets()
        self.follow(p)  # Logging out right after a shot must not bring the bullet back.
        return True

    def drop(self, p: Suspect) -> None:
        if p.has_gun:
            self.lying.drop(p).bullets = p.bullets
            p.has_gun, p.bullets = False, 0
            REVOLVER.take(p)
            for holster in self.holsters.where(lambda h: h.owner is p):
                self.holsters.remove(holster)

    def drop_for_leavers(self, living: Group[Suspect]) -> None:
        armed = living.where(lambda p: p.has_gun)
        for p in armed:
            self.follow(p)
        if len(self.holsters) > len(armed):
            for holster in self.holsters.where(lambda h: h.owner is None or h.owner not in living):
                self.lying.drop(holster).bullets = holster.bullets
                self.holsters.remove(holster)

    def follow(self, p: Suspect) -> None:
        for holster in self.holsters.where(lambda h: h.owner is p):
            holster.teleport(p)
            holster.bullets = p.bullets
