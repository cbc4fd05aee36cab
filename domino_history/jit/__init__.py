"""How the kernel's Python looks to Numba. Only `compiled` imports this, and only when it must."""
