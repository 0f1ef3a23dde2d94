"""Rewrite a log in plainer terms, where a script keeps its square in a form of its own."""
