"""The picture that everything is timed on, and the exact blur that results are held against."""

import math

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Values = NDArray[np.float64]

WIDTH, HEIGHT = 6000, 4000


def picture() -> Pixels:
    """Like a photo to a codec and hard for a blur: gradients, grain, sharp blocks, lone lights and varying alpha."""
    random = np.random.default_rng(1)
    y, x = np.ogrid[:HEIGHT, :WIDTH]
    blocks = random.integers(-110, 110, (HEIGHT // 250, WIDTH // 250, 3)).repeat(250, 0).repeat(250, 1)
    pixels = np.empty((HEIGHT, WIDTH, 4), np.uint8)
    for channel in range(3):
        waves = 40 * np.sin(x / (90 + 70 * channel)) * np.cos(y / (230 - 50 * channel))
        grain = random.integers(-5, 6, (HEIGHT, WIDTH))
        pixels[..., channel] = np.clip(120 + blocks[..., channel] + waves + grain, 0, 255)
    pixels[random.integers(0, HEIGHT, 20000), random.integers(0, WIDTH, 20000)] = 255
    pixels[..., 3] = np.clip(260 + 120 * np.sin(x / 500) * np.sin(y / 400), 0, 255)
    return pixels


def probes(size: int) -> NDArray[np.int64]:
    """Where along one axis results are checked: both borders, both sides of block edges, and places between."""
    edges = np.arange(250, size, 500)
    places: NDArray[np.int64] = np.concatenate([[0, 1, size - 2, size - 1], edges - 1, edges, np.arange(37, size, 97)])
    return np.unique(places)


def blur_matrix(size: int, sigma: float) -> Values:
    taps = np.arange(-math.ceil(4 * sigma), math.ceil(4 * sigma) + 1)
    weights = np.exp(-0.5 * (taps / sigma) ** 2)
    rows = [np.bincount(np.clip(at + taps, 0, size - 1), weights / weights.sum(), size) for at in probes(size)]
    return np.array(rows)


class Reference:
    """The blur in double precision at the probes. Peers are held to what they set out to do: each channel alone."""

    def __init__(self, pixels: Pixels, premultiplies: bool, linear: bool) -> None:
        self.premultiplies, self.linear = premultiplies, linear
        levels = np.arange(256) / 255
        light = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4) if linear else levels
        alpha = levels[pixels[..., 3]]
        self.planes = [light[pixels[..., c]] * (alpha if premultiplies else 1) for c in range(3)] + [alpha]

    def levels(self, sigma: float) -> Values:
        down, across = blur_matrix(HEIGHT, sigma), blur_matrix(WIDTH, sigma)
        blurred = np.dstack([down @ plane @ across.T for plane in self.planes])
        color: Values = blurred[..., :3] / (blurred[..., 3:] if self.premultiplies else 1)
        if self.linear:
            color = np.where(color <= 0.0031308, color * 12.92, 1.055 * color ** (1 / 2.4) - 0.055)
        result: Values = 255.0 * np.dstack([color, blurred[..., 3]])
        return result

    def error(self, probed: Values, sigma: float) -> float:
        """The largest difference in 8-bit levels."""
        return float(np.abs(probed - self.levels(sigma)).max())


def probe(pixels: NDArray[np.generic]) -> Values:
    values: Values = pixels.reshape(HEIGHT, WIDTH, 4)[np.ix_(probes(HEIGHT), probes(WIDTH))].astype(np.float64)
    return values
