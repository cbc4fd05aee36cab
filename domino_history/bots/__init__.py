"""The computer players, in the kernel's style, so that one source serves simulation, the terminal and the browser.

None of them is given the real state. They get the legal moves, a state without the hidden pieces, and what everyone
present could have inferred. `interface` is the way in from ordinary Python, for these bots and for a user's own.
"""
