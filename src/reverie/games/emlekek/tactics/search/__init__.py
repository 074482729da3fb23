"""The one search behind master, hints and reviews, at every table.

The `tree` asks a `lookahead` which turns are worth trying and how each position stands. A lookahead has an `outlook`
describe the position in numbers, and a `network` judge those. Matches and the Sandman each have their own lookahead,
outlook and weights.
"""
