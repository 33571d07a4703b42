"""Repaints only what differs from the last frame."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

import pygame
from pygame import Rect, Surface

from spider.ui.art.surfaces import new_surface

# A surface, its left and top, the width and height of it that show, and its depth.
# A plain tuple, because a frame makes and hashes a hundred of them.
Stamp = tuple[Surface, int, int, int, int, int]

_MOST_RECTANGLES = 120


def stamp(surface: Surface, at: Sequence[int], depth: int = 0) -> Stamp:
    return surface, at[0], at[1], surface.get_width(), surface.get_height(), depth


def quick(surface: Surface) -> Surface:
    """Run-length encodes a surface, which makes its blits far cheaper in WebAssembly."""
    surface.set_alpha(255, pygame.RLEACCEL)
    return surface


def overlay(target: Surface, surface: Surface, at: Sequence[int]) -> None:
    """Blends with SDL's blitter: pygame's own is ten times slower in WebAssembly."""
    target.blit(surface, at, None, pygame.BLEND_ALPHA_SDL2)


class Painter:
    def __init__(self, size: tuple[int, int]) -> None:
        self.canvas = new_surface(size)
        self._backdrop: Surface | None = None
        self._shown: set[Stamp] = set()

    @cached_property
    def scene(self) -> Painter:
        return Painter(self.canvas.get_size())

    def paint_over(self, backdrop: Surface, scene: list[Stamp], stamps: list[Stamp]) -> list[Rect]:
        """As `paint`, but keeps `scene` ready drawn: for a few stamps over many still ones."""
        return self.paint(self.scene.canvas, stamps, self.scene.paint(backdrop, scene))

    def paint(
        self, backdrop: Surface, stamps: list[Stamp], also: Iterable[Rect] = ()
    ) -> list[Rect]:
        """Draws the stamps in order on an opaque backdrop. Returns the areas that changed."""
        canvas, whole = self.canvas, self.canvas.get_rect()
        showing = set(stamps)
        if backdrop is self._backdrop:
            changed = [*(Rect(s[1:5]) for s in showing ^ self._shown), *also]
            areas = [area for box in _merged(changed) if (area := box.clip(whole))]
        else:
            areas = [whole]
            backdrop.set_alpha(None)  # It is opaque, so a blit can be a plain copy.
        self._backdrop, self._shown = backdrop, showing
        boxes = [Rect(s[1:5]) for s in stamps] if areas else []
        for area in areas:
            canvas.set_clip(area)
            canvas.blit(backdrop, area, area)
            for index in area.collidelistall(boxes):
                surface, x, y, width, height, _ = stamps[index]
                canvas.blit(surface, (x, y), (0, 0, width, height), pygame.BLEND_ALPHA_SDL2)
        canvas.set_clip(None)
        return areas


def _merged(boxes: list[Rect]) -> list[Rect]:
    if len(boxes) > _MOST_RECTANGLES:
        return [boxes[0].unionall(boxes)]
    apart: list[Rect] = []
    for box in boxes:
        while (index := box.collidelist(apart)) >= 0:
            box = box.union(apart.pop(index))
        apart.append(box)
    return apart
