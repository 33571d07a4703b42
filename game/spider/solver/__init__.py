"""Searches: the solver, which sees every card, and the hint, which sees what the player sees."""
