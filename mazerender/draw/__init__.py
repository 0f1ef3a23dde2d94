"""Pixels: from replayed states to one canvas of palette indices."""
