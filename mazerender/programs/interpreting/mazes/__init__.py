"""What it searched: the grid that explains its course, with the walls and the goal."""
