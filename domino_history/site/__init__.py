"""Building the site, copying it to the user's folder, and serving it."""
