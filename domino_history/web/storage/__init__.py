"""Games in the browser's storage and in links."""
