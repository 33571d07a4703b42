"""The game's name and fingerprint, its figures, and the captions of the stock and the runs."""

from __future__ import annotations

from pygame import Rect

from spider.play.wording import counted
from spider.rules.position import Position
from spider.ui.chrome.sketch import Sketch
from spider.ui.chrome.toolbar import draw_toolbar
from spider.ui.description import node
from spider.ui.facts import Button, Facts
from spider.ui.layout import TOUCH_TARGET, Shape
from spider.ui.spread import Spread

_FINGERPRINT_DIGITS = 8


def draw_surround(sketch: Sketch, spread: Spread, facts: Facts) -> None:
    layout, px, position = sketch.layout, sketch.px, spread.position
    header = layout.header
    figures = [("Score", str(position.score)), ("Moves", str(position.moves))]
    figures += [("Time", facts.clock)] if facts.clock else []

    if layout.shape is Shape.SHORT:
        fairness = [Button("fairness", "Fairness", "lock", minor=True)] if facts.fingerprint else []
        draw_toolbar(sketch, [*facts.buttons, *fairness])
        _footnote(sketch, spread, facts)
        cell = Rect(header.topleft, (header.width, header.height // 3))
        _figures(sketch, figures, [cell.move(0, i * cell.height) for i in range(3)], 14)
    else:
        wide = layout.shape is Shape.WIDE
        buttons = draw_toolbar(sketch, facts.buttons)
        free = header.inflate(-px(40 if wide else 20), 0)
        if wide:
            free.width -= buttons.width
            free.left += buttons.width if layout.mirrored else 0
        cell = Rect(0, header.top, px(76 if wide else 52), header.height)
        block = Rect(0, 0, cell.width * len(figures), 0)
        title = Rect(free.topleft, (min(free.width - block.width, px(290)), free.height))
        if wide and layout.mirrored:
            title.right = free.right
            free.width -= title.width
        else:
            free = Rect(title.topright, (free.right - title.right, free.height))
        block.centerx = header.centerx if wide else header.right
        block.left = max(min(block.left, free.right - block.width), free.left)
        _title(sketch, facts, title, to_the_right=wide and layout.mirrored)
        cells = [cell.move(block.left + i * cell.width, 0) for i in range(3)]
        _figures(sketch, figures, cells, 20 if wide else 17)
    _tray_captions(sketch, position)


def _status_node(sketch: Sketch, facts: Facts, box: Rect) -> None:
    text = ", ".join((facts.title, *facts.tags, facts.status))
    sketch.nodes.append(node("title", box, text, {"data-status": facts.status}, tag="h2"))


def _title(sketch: Sketch, facts: Facts, box: Rect, to_the_right: bool) -> None:
    theme, px = sketch.theme, sketch.px
    tags, digits = " · ".join(facts.tags), facts.fingerprint[:_FINGERPRINT_DIGITS]
    tags_width = sketch.measure(tags, 12) + px(8) if tags else 0
    digits_width = sketch.measure(digits, 12) + px(15) if digits else 0
    if tags_width + digits_width > box.width:
        digits, digits_width = "", 0
    width = min(max(sketch.measure(facts.title, 16, True), tags_width + digits_width), box.width)
    left = box.right - width if to_the_right else box.left
    upper, lower = box.centery - px(9 if tags or digits else 0), box.centery + px(10)

    drawn = sketch.text(facts.title, 16, theme.ink, True, box.width, midleft=(left, upper))
    _status_node(sketch, facts, drawn)
    if tags:
        sketch.text(tags, 12, theme.accent, within=box.width, midleft=(left, lower))
    if digits:
        sketch.icon("lock", 12, theme.muted, midleft=(left + tags_width, lower))
        sketch.text(digits, 12, theme.muted, midleft=(left + tags_width + px(15), lower))
    if facts.fingerprint:
        target = Rect(left - px(8), 0, width + px(16), px(TOUCH_TARGET + 1))
        target.centery = box.centery
        name = f"Fairness: fingerprint {facts.fingerprint[:_FINGERPRINT_DIGITS]}"
        attributes = {"title": "This deal's fingerprint", "data-fingerprint": facts.fingerprint}
        sketch.nodes.append(node("fairness", target, name, attributes, tag="button"))


def _footnote(sketch: Sketch, spread: Spread, facts: Facts) -> None:
    """A short window has no bar, so the name lies on the felt, wherever no column reaches."""
    layout = sketch.layout
    parts = (facts.title, *facts.tags, facts.fingerprint[:_FINGERPRINT_DIGITS])
    text = " · ".join(filter(None, parts))
    box = Rect(0, 0, sketch.measure(text, 11), sketch.px(15))
    piles = [spread.pile(column) for column in range(len(layout.columns))]
    for pile in piles:
        box.bottomleft = pile.left, layout.tableau.bottom
        if box.right <= layout.tableau.right and box.collidelist(piles) < 0:
            sketch.text(text, 11, sketch.theme.muted, midleft=box.midleft)
            break
    _status_node(sketch, facts, box.clamp(layout.tableau))


def _figures(
    sketch: Sketch, figures: list[tuple[str, str]], cells: list[Rect], size: float
) -> None:
    for (label, value), cell in zip(figures, cells, strict=False):
        x, y = cell.center
        above, below = y - sketch.px(size * 0.55), y + sketch.px(size * 0.38)
        sketch.text(label, max(round(size * 0.58), 10), sketch.theme.muted, center=(x, above))
        sketch.text(value, size, sketch.theme.ink, True, cell.width, center=(x, below))
        key = label.lower()
        sketch.nodes.append(node(key, cell, f"{label} {value}", {f"data-{key}": value}))


def _tray_captions(sketch: Sketch, position: Position) -> None:
    layout, muted = sketch.layout, sketch.theme.muted
    tray, runs = layout.tray, position.variant.runs
    if layout.shape is not Shape.WIDE:
        slot = Rect(layout.runs.origin, layout.card)
        sketch.text(
            f"{len(position.runs)}/{runs}", 13, muted, within=slot.width, center=slot.center
        )
        return
    inset, width = sketch.px(17), tray.width - sketch.px(8)
    done = f"{len(position.runs)} of {runs} runs"
    left = f"{counted(position.deals_left, 'deal')} left"
    sketch.text(done, 13, muted, within=width, center=(tray.centerx, tray.top + inset))
    if layout.has_stock:
        sketch.text(left, 13, muted, within=width, center=(tray.centerx, tray.bottom - inset))
