"""Rays, projectiles, pickups, costumes and corpses."""
