"""Making, improving and saving a network's weights."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from hearts_lab.bots.search.masks import Array

Weights = dict[str, Tensor]

_MOMENTUM, _DECAY = 0.9, 0.01


def new_weights(last_layer: str, **shapes: tuple[int, ...]) -> Weights:
    weights = {}
    for name, shape in shapes.items():
        if "bias" in name:
            size = 0.0
        elif name == last_layer:
            size = 0.01  # It starts out undecided.
        else:
            size = shape[0] ** -0.5
        weights[name] = (torch.randn(shape) * size).requires_grad_()
    return weights


def as_arrays(weights: Weights) -> dict[str, Array]:
    """The same memory, for NumPy."""
    return {name: weight.detach().numpy() for name, weight in weights.items()}


def save(weights: Weights, path: Path) -> None:
    halved = {name: array.astype(np.float16) for name, array in as_arrays(weights).items()}
    np.savez_compressed(path, **halved)


class Optimiser:
    """Muon for the wide matrices, and Adam for the rest.

    PyTorch's own Muon works in bfloat16, which is many times slower on a processor without it.
    """

    def __init__(self, weights: Weights) -> None:
        self._matrices, others = [], []
        for weight in weights.values():
            is_wide = weight.ndim == 2 and min(weight.shape) > 20
            (self._matrices if is_wide else others).append(weight)
        self._momenta = [torch.zeros_like(matrix) for matrix in self._matrices]
        self._adam = torch.optim.Adam(others)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for matrix, momentum in zip(self._matrices, self._momenta, strict=True):
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            direction = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM))
            matrix *= 1 - rate * _DECAY
            matrix -= rate * 0.2 * max(matrix.shape) ** 0.5 * direction  # as large as Adam's step
            matrix.grad = None
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._adam.zero_grad()


def _orthogonal(matrix: Tensor) -> Tensor:
    """Nearly so, by five steps of Muon's Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.775 * gram + 2.0315 * gram @ gram) @ matrix
    return matrix
