"""Clubs: one link for the members, rounds that seat everyone, and standings that last."""
