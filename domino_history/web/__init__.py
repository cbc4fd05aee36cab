"""The play table: the Python that runs in the reader's browser, with its scripts, styles and template."""
