"""What a seat can work out about the hidden cards of Emlékek."""
