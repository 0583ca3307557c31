"""Tournaments. Each change is one step of the model in one transaction, so a process may die at any time."""
