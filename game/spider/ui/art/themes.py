"""The tables: their colours and their felt."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

import pygame
from pygame import Surface

from spider.ui.art.surfaces import Colour, Size, new_surface


@dataclass(frozen=True, slots=True)
class Theme:
    """`ink`, `muted`, `accent` and `warning` can each be read on the felt and on `panel`."""

    id: str
    felt: Colour
    felt_edge: Colour
    panel: Colour
    muted: Colour
    ink: Colour = (250, 250, 245)
    accent: Colour = (255, 214, 112)
    on_accent: Colour = (38, 28, 6)
    warning: Colour = (255, 200, 188)
    high_contrast: bool = False


THEMES = {
    theme.id: theme
    for theme in (
        Theme("green", (20, 104, 68), (6, 52, 36), panel=(9, 40, 29), muted=(196, 226, 208)),
        Theme("blue", (28, 88, 140), (10, 38, 74), panel=(10, 29, 54), muted=(198, 218, 238)),
        Theme("wine", (122, 34, 54), (56, 12, 28), panel=(44, 11, 23), muted=(236, 202, 208)),
        Theme("slate", (66, 76, 90), (26, 31, 40), panel=(20, 24, 31), muted=(202, 210, 222)),
        Theme(
            "contrast",
            (0, 0, 0),
            (0, 0, 0),
            panel=(32, 32, 32),
            muted=(230, 230, 230),
            ink=(255, 255, 255),
            accent=(255, 230, 0),
            on_accent=(0, 0, 0),
            warning=(255, 160, 150),
            high_contrast=True,
        ),
    )
}

# Shades are steps from `felt` towards `felt_edge`.
_EDGE_SHADE = 200
_FALL_ACROSS, _FALL_DOWN = 105, 110
_LIGHT_HEIGHT = 0.4
_GRAIN = 15  # a mask of bits: two such random numbers are added to each pixel's shade
_STRIP_ROWS, _STRIP_SLACK, _BAND_ROWS = 48, 16, 8


def render_felt(size: Size, theme: Theme) -> Surface:
    """Opaque cloth, lit from just above its middle.

    The light falls off as x² + y², so one palette strip can hold the x² part and the grain, and
    each band of the cloth is a piece of that strip with the palette slid along by y². That writes
    each pixel once and blends nothing, which WebAssembly needs. The grain hides the steps.
    """
    width, height = size
    felt = new_surface(size)
    if theme.felt == theme.felt_edge:
        felt.fill(theme.felt)
        return felt
    chance = Random(0)
    strip = _grainy_strip(width + _STRIP_SLACK, chance)
    shades = [_shade(theme, step - _GRAIN) for step in range(256)]
    for top in range(0, height, _BAND_ROWS):
        fall = round(_FALL_DOWN * ((top / height - _LIGHT_HEIGHT) / (1 - _LIGHT_HEIGHT)) ** 2)
        strip.set_palette(shades[fall:])
        corner = chance.randrange(_STRIP_SLACK), chance.randrange(_STRIP_ROWS - _BAND_ROWS)
        felt.blit(strip, (0, top), (corner, (width, _BAND_ROWS)))
    return felt


def _shade(theme: Theme, step: int) -> list[int]:
    pairs = zip(theme.felt, theme.felt_edge, strict=True)
    return [max(0, near + (far - near) * step // _EDGE_SHADE) for near, far in pairs]


def _grainy_strip(width: int, chance: Random) -> Surface:
    ramp = bytes(_FALL_ACROSS * (2 * x - width) ** 2 // width**2 for x in range(width))
    count = width * _STRIP_ROWS
    # One huge integer adds every pixel at once: no byte's sum is large enough to carry.
    mask = int.from_bytes(bytes([_GRAIN]) * count)
    noise = chance.getrandbits(8 * count)
    pixels = int.from_bytes(ramp * _STRIP_ROWS) + (noise & mask) + (noise >> 4 & mask)
    return pygame.image.frombytes(pixels.to_bytes(count), (width, _STRIP_ROWS), "P")
