"""Hands that were seen only in part.

Which deals fit: `matching` keeps one; `evidence` narrows it with each thing seen, from the `start`; `probing` asks the
kernel what a move gives away; `contradictions` tells why none fits.

What is certain of the score: `counting` sets out the count, `endings` tries its extremes, and `gaps` adds what else is
unknown. `hand` is the `Hand` that tells only that.
"""
