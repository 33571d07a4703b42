"""The events that a host sends besides pygame's own mouse, key and focus events."""

from __future__ import annotations

from pygame import USEREVENT

PRESSED = USEREVENT + 1  # A described button or slider: `key`, `value`, `by_pointer`, `age`.
FOCUSED = USEREVENT + 2  # The key focus moved: `column` or None, `visible`.
RESIZED = USEREVENT + 3  # `window`, `reduced_motion`.
