"""The value network, which predicts what a long search would say of each card. It needs only NumPy."""
