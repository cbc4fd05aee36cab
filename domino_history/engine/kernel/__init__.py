"""Every rule, decided once, in plain Python over small integers.

The same source runs in CPython, in the browser and compiled by Numba, so it uses nothing but integers,
fixed-length lists and its own functions. Seats and sides count from 0 here, and from 1 everywhere else.
"""
