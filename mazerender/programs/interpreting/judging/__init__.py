"""What it got wrong, and the line to blame."""
