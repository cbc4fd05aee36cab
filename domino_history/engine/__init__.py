"""Playing by the rules: the kernel, and the friendly `Hand` and `Match` above it."""
