"""The computer players, in the kernel's style, so that one source serves simulation, the terminal and the browser.

None of them is given the real table. They get the legal moves, a table with the hidden pieces taken off it,
and the clues that everyone present could have gathered.
"""
