"""A person's rating in each game."""
