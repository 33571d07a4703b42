"""The table: layout, art, animation, gestures and the accessible description. No platform calls."""
