"""A trace as it is told: its moves, the moments with names, and the words for them."""
