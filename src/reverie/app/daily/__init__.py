"""The daily Sandman: one deal a day for everyone, and streaks."""
