"""A game in progress and all that outlasts it: mode, history, time, results and saving."""
