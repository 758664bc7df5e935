"""Saved fields: their record in the world, their migrations, and those of offline players."""
