"""Ranks on the ladder. They outlast the games that earned them."""
