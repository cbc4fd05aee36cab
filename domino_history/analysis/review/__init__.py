"""Review without hindsight: each choice judged by what the seat knew then, by determinized Monte Carlo."""
