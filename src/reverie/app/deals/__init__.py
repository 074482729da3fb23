"""Deal codes: sending a finished game's cards to a friend."""
