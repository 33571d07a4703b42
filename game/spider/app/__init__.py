"""Joins the session, the table and the dialogs into one game that a host can run."""
