"""From finished games to figures with 95% intervals."""
