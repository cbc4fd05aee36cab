"""What the build puts in the site so that a table can run. None of this runs in the browser."""
