"""Both games as standard environments: import `gymnasium`, `pettingzoo` or `openspiel` from this package.

`policy` makes a bot of what was learned in them.
"""
