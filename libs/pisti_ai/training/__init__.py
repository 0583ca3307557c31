"""Learns all of Hard's weights from random ones: first those of its playouts, and then its value network."""
