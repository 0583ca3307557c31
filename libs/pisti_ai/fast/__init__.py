"""Hard's hot loops, compiled by Numba.

State lives in NumPy records that the caller owns, so the kernels allocate nothing and share nothing.
"""
