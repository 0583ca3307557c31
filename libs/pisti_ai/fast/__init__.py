"""Hard's hot loops, compiled by Numba. Where there is no Numba, the same functions run as they are written.

State lives in NumPy records that the caller owns, so the kernels allocate nothing and share nothing.
"""
