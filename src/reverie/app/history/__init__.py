"""A person's finished games: listed, measured, exported, imported and deleted."""
