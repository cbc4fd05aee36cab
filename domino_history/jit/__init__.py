"""Compiling the kernel with Numba, where it is installed. `compiler` is the way in, and imports the rest when it must.

We lower the kernel's dataclasses and lists to bare pointers ourselves. NumPy records with `register_jitable` ran 1.4
to 2.8 times slower and took up to five times as long to compile, and `jitclass` ran 5 times slower.
"""
