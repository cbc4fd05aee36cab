"""The laboratory, in which a reader changes a rule, sees what it does, plays it and keeps it."""
