"""Render maze searches with no display."""
