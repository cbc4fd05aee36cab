"""The directives that show the archive's games, sources and hands in a chapter."""
