"""What floats over the felt: a message, the coach's tip, an offer, the replay's scrubber."""

from __future__ import annotations

from pygame import Rect

from spider.ui.art.surfaces import Colour
from spider.ui.chrome.sketch import Sketch
from spider.ui.chrome.toolbar import button_node
from spider.ui.description import node
from spider.ui.facts import Button, Facts, Playback
from spider.ui.layout import TOUCH_TARGET, Shape
from spider.ui.spread import Spread

_DISMISS_TIPS = Button("dismiss-tips", "Dismiss tips", "close")
_WIDEST = 640


def draw_banners(sketch: Sketch, spread: Spread, facts: Facts) -> None:
    theme = sketch.theme
    floor = sketch.layout.tableau.bottom - sketch.px(18)
    if facts.playback:
        _scrubber(sketch, facts.playback)
    if facts.offer:
        floor = _offer(sketch, facts.offer, floor).top - sketch.px(10)
    if message := facts.message:
        colour = theme.warning if message.warning else theme.ink
        _banner(sketch, spread, "message", message.text, colour, floor)
    elif facts.tip:
        _banner(sketch, spread, "tip", facts.tip, theme.ink, floor, _DISMISS_TIPS)


def _banner(
    sketch: Sketch,
    spread: Spread,
    key: str,
    text: str,
    colour: Colour,
    floor: int,
    button: Button | None = None,
) -> None:
    layout, theme, px = sketch.layout, sketch.theme, sketch.px
    size = 16 if layout.shape is Shape.WIDE else 14
    line_height, padding, square = px(size * 1.35), px(16), px(TOUCH_TARGET + 1)
    trim = padding + (square if button else padding)
    lines = sketch.wrap(text, size, min(layout.tableau.width - px(16), px(_WIDEST)) - trim)
    width = max((sketch.measure(line, size) for line in lines), default=0) + trim
    box = Rect(0, 0, width, max(len(lines) * line_height + px(20), square))
    box.midbottom = layout.tableau.centerx, floor
    if not button:
        box = _clear_of_cards(box, spread, px(4))

    sketch.panel(box, 14, theme.panel, 1, colour, 1, 1 if theme.high_contrast else 0.25)
    top = box.centery - (len(lines) - 1) * line_height // 2
    for index, line in enumerate(lines):
        sketch.text(line, size, colour, midleft=(box.left + padding, top + index * line_height))
    sketch.nodes.append(node(key, box, text, {f"data-{key}": ""}, tag="p"))
    if button:
        target = Rect(box.right - square, box.centery - square // 2, square, square)
        sketch.icon(button.icon, 16, theme.muted, center=target.center)
        sketch.nodes.append(button_node(button, target))


def _clear_of_cards(box: Rect, spread: Spread, gap: int) -> Rect:
    """The nearest bare felt to either side, or else the top: the columns' ends matter most."""
    tableau = spread.layout.tableau
    piles = [spread.pile(column) for column in range(len(spread.layout.columns))]
    places = [box]
    for pile in piles:
        places += box.move_to(left=pile.right + gap), box.move_to(right=pile.left - gap)
    bare = (place for place in places if tableau.contains(place) and place.collidelist(piles) < 0)
    top = box.move_to(top=tableau.top + gap)
    return min(bare, key=lambda place: abs(place.left - box.left), default=top)


def _offer(sketch: Sketch, button: Button, floor: int) -> Rect:
    theme, px = sketch.theme, sketch.px
    box = Rect(0, 0, sketch.measure(button.label, 17, True) + px(72), px(TOUCH_TARGET + 2))
    box.midbottom = sketch.layout.tableau.centerx, floor
    sketch.panel(box, 23, theme.accent)
    sketch.icon(button.icon, 20, theme.on_accent, midleft=(box.left + px(20), box.centery))
    sketch.text(button.label, 17, theme.on_accent, True, midleft=(box.left + px(48), box.centery))
    described = button_node(button, box)
    described["attributes"]["data-offer"] = ""
    sketch.nodes.append(described)
    return box


def _scrubber(sketch: Sketch, playback: Playback) -> None:
    theme, px = sketch.theme, sketch.px
    strip = sketch.layout.scrubber.inflate(-px(16), 0)
    label = f"{playback.played} / {playback.length}"
    sketch.text(label, 14, theme.ink, midright=strip.midright)
    strip.width -= sketch.measure(f"{playback.length} / {playback.length}", 14) + px(10)
    knob = Rect(0, 0, px(20), px(20))
    track = Rect(0, 0, strip.width - knob.width, px(6))
    track.center = strip.center
    done = track.width * playback.played // max(playback.length, 1)
    knob.center = track.left + done, track.centery
    sketch.panel(track, 3, theme.ink, 0.3)
    if done > track.height:
        sketch.panel(Rect(track.topleft, (done, track.height)), 3, theme.accent)
    sketch.panel(knob, 10, theme.accent)
    attributes = {
        "type": "range",
        "min": "0",
        "max": str(playback.length),
        "value": str(playback.played),
        "aria-label": "Move",
        "aria-valuetext": f"Move {playback.played} of {playback.length}",
    }
    sketch.nodes.append(node("scrub", strip, "", attributes, tag="input"))
