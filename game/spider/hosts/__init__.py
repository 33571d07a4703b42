"""The platforms that run the game: the page, its worker, and a desktop window."""
