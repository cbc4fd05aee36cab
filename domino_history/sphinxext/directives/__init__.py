"""What a chapter can show. Each module has one directive, or a few that belong together, and its own `setup`."""
