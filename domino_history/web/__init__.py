"""What runs in the reader's browser: the play table, the replay viewer and the comparison explorer."""
