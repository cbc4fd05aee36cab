"""The roles and directives for figures of simulated or solved play, which are computed as the book is built."""
