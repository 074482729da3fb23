"""Playing and replaying in a terminal. Nothing here knows a game by name: each one brings its own drawing."""
