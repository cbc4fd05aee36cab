"""The table as HTML and in words."""
