"""Facts about each Minecraft release, and the syntax of its commands and data."""
