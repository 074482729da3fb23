"""Both games as standard environments: import `reverie.adapters.pettingzoo` or `reverie.adapters.openspiel`."""
