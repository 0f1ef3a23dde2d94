"""A search as a trace's steps, in its author's own words."""
