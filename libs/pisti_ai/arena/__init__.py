"""Matches between levels, sparring partners and other people's engines."""
