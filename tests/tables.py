"""Builds whole-deck positions from the few cards that a test cares about."""

from collections import Counter

from spider import Position
from spider.rules.cards import RANKS, SUITS, ordered_deck
from spider.rules.variants import VARIANTS


def run_of(suit, high="K", low="A"):
    """Cards running down in suit, as text: run_of("S", "4") is "4S 3S 2S AS"."""
    ranks = RANKS[RANKS.index(low) : RANKS.index(high) + 1]
    return " ".join(rank + suit for rank in reversed(ranks))


def table(*columns, stock="", runs=0, variant="spider", suits=4, rest="hidden"):
    """Each column is "DOWN | UP" or "UP". Columns not given are empty.

    The rest of the deck goes under the last column given, or to the end of the stock.
    """
    rules = VARIANTS[variant]
    sides = [text.rpartition("|") for text in columns]
    piles = [{"down": down.split(), "up": up.split()} for down, _, up in sides]
    gone = [SUITS[run % suits] for run in range(runs)]
    left = Counter(map(str, ordered_deck(rules.runs, suits)))
    left.subtract(" ".join([*columns, stock, *map(run_of, gone)]).replace("|", " ").split())
    spare = list(left.elements())
    if rest == "hidden":
        piles[-1]["down"][:0] = spare
    piles += [{"down": [], "up": []}] * (rules.columns - len(piles))
    return Position.from_dict(
        {
            "variant": variant,
            "suits": suits,
            "columns": piles,
            "stock": stock.split() + (spare if rest == "stock" else []),
            "runs": gone,
            "moves": 0,
        }
    )
