"""The part of the table that never moves, drawn once for each window and theme."""

from __future__ import annotations

import pygame
from pygame import Rect, Surface

from spider.ui.art.cards import corner_radius, render_slot
from spider.ui.art.surfaces import Sheet
from spider.ui.art.themes import Theme, paint_felt
from spider.ui.chrome.sketch import Sketch
from spider.ui.layout import TOUCH_TARGET, Layout, Shape
from spider.ui.painter import overlay
from spider.ui.shapes import BLACK, WHITE
from spider.ui.web import web_threads


def render_backdrop(sheet: Sheet, layout: Layout, theme: Theme, with_columns: bool) -> Surface:
    felt = sheet.surface(layout.window[:2])
    paint_felt(felt, theme)
    if with_columns and not theme.high_contrast:
        _spin_corner(felt, layout, theme)
    shade = (WHITE, 0.12) if theme.high_contrast else (BLACK, 0.2)
    sketch = Sketch(layout, theme)
    if layout.shape is Shape.WIDE:
        sketch.panel(layout.header, 0, *shade)
        sketch.panel(layout.tray, 14, shade[0], shade[1] * 0.7)
    else:
        sketch.panel(layout.toolbar, 0, shade[0], shade[1] * 1.4)
        sketch.panel(layout.tray, 0, shade[0], shade[1] * 0.7)
    if layout.shape is Shape.TALL:
        sketch.panel(layout.header, 0, *shade)

    slot = render_slot(layout.card, theme)
    radius = corner_radius(layout.card[0]) / layout.window.ratio
    for pile in (layout.runs, layout.stock) if layout.has_stock else (layout.runs,):
        sketch.panel(Rect(pile.origin, layout.card), radius, BLACK, 0.1, theme.muted, 1, 0.3)
    for column, area in enumerate(layout.columns if with_columns else ()):
        sketch.put(slot, topleft=(layout.card_left(column), layout.cards_top))
        gap = Rect(area.left, area.top, area.width, layout.cards_top - area.top)
        size = 12 if layout.shape is Shape.WIDE else 10
        sketch.text(str(column + 1), size, theme.muted, center=gap.center)

    for surface, x, y, *_ in sketch.stamps:
        overlay(felt, surface, (x, y))
    return felt


def _spin_corner(felt: Surface, layout: Layout, theme: Theme) -> None:
    """A faint web in a lower corner, where the felt is bare for most of a game."""
    reach = round(min(layout.tableau.width * 0.8, layout.tableau.height * 0.62))
    area = Rect(0, 0, 2 * reach, 2 * reach)
    floor = layout.tray.top if layout.shape is Shape.TALL else layout.window.height
    at_the_edge = layout.tableau.left < layout.px(TOUCH_TARGET)
    area.center = 0 if at_the_edge else layout.tableau.left, floor
    silk = pygame.Color(theme.felt).lerp(theme.ink, 0.14 if layout.window.ratio > 1.5 else 0.05)
    for thread in web_threads(area, spokes=5, share=0.25):
        pygame.draw.aalines(felt, silk, False, thread)
