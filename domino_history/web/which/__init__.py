"""The page "Which dominoes do you play?"."""
