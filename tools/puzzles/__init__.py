"""Mining the puzzles that ship, and estimating their difficulty."""
