"""Makes a resource pack from the `assets/` folder beside a game. A game without one imports nothing from here."""
