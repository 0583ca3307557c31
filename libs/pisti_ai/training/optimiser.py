"""Gradient descent for small matrices."""

import numpy as np

from pisti_ai.fast.jit import Array

_STEPS_PER_BASIS = 20


class Soap:
    """Adam along the principal axes of a matrix's gradients (Vyas and others, 2024).

    The features are much alike, so plain Adam needs several times the deals. A vector gets plain Adam.
    """

    def __init__(self, weights: Array) -> None:
        self._weights, self._steps = weights, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.zeros((size, size)) for size in weights.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def step(self, gradient: Array, rate: float) -> None:
        if gradient.ndim == 2:
            self._follow_axes(gradient)
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.01 * (_turn(gradient, self._axes) ** 2 - self._square)
        scale = np.sqrt(self._square / (1 - 0.99**self._steps)) + 1e-3
        move = np.clip(_turn(self._mean, self._axes) / (1 - 0.9**self._steps) / scale, -1, 1)
        self._weights -= rate * _turn(move, [axes.T for axes in self._axes])

    def _follow_axes(self, gradient: Array) -> None:
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += 0.01 * (side @ side.T - spread)
        if self._steps % _STEPS_PER_BASIS == 0:
            self._axes = [np.linalg.eigh(spread)[1].astype(np.float32) for spread in self._spreads]


def _turn(values: Array, axes: list[Array]) -> Array:
    return axes[0].T @ values @ axes[1] if values.ndim == 2 else values
