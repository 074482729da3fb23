"""What a seat sees of Competitive Memory, as JSON, as sentences and as a drawing in the terminal."""
