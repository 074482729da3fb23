"""The rules of Emlékek: its cards, its moves, and what they let each seat see."""
