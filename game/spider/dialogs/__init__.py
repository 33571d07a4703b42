"""What each dialog shows and does, as data. The page draws it; no pygame and no DOM here."""
