"""What a seat sees of Emlékek, as JSON, as sentences and as a drawing in the terminal."""
