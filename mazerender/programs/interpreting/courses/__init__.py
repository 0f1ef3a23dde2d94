"""Where a search went: its turns, the square of each, and which led to which."""
