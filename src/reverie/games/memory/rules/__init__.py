"""The rules of Competitive Memory: its cards, its moves, and what they let each seat see."""
