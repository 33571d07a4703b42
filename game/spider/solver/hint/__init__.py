"""The hint. It is given a `History`, which cannot hold a card that the player has not seen."""
