"""What a game supplies to the bots, the environments, the terminal, the lab, the table and the print kit.

Each module here describes one part of a game, and has the function that finds it, such as `drawing_of(game)`. A game
that leaves a part out is still played everywhere that does not need it.
"""
