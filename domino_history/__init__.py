"""How dominoes was played, from 1762 to today."""
