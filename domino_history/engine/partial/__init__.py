"""Hands that were seen only in part.

`matching` keeps one deal that fits; `evidence` narrows it with each thing that was seen, and finds the moves that
contradict each other; `probing` asks the kernel what a move gives away; `endings` finds what is certain of the score;
and `hand` is the `Hand` that shows only that.
"""
