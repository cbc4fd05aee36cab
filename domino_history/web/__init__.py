"""The play table: the Python that runs in the reader's browser. Its scripts and styles are in `sphinxext/static/`."""
