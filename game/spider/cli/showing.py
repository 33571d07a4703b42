"""The commands that print a position: `deal` and `replay`."""

from __future__ import annotations

import json
from itertools import zip_longest

from spider.cli.files import read_record
from spider.rules.deal import Deal
from spider.rules.position import Position


def deal(deal_id: str, as_json: bool) -> int:
    chosen = Deal.parse(deal_id)
    if as_json:
        identity = {"deal": str(chosen), "fingerprint": chosen.fingerprint}
        print(json.dumps(identity | chosen.start().to_dict()))
    else:
        print(f"{chosen}\nFingerprint {chosen.fingerprint}\n\n{as_text(chosen.start())}")
    return 0


def replay(file: str, as_json: bool) -> int:
    record = read_record(file)
    position = record.positions()[-1]
    print(json.dumps(position.to_dict()) if as_json else f"{record.deal}\n\n{as_text(position)}")
    return 0


def as_text(position: Position) -> str:
    """The table as a player sees it, with ## for a face-down card."""
    columns = [
        [str(number), *["##"] * len(column.down), *map(str, column.up)]
        for number, column in enumerate(position.columns, 1)
    ]
    rows = [
        "  ".join(cell.rjust(2) for cell in row).rstrip()
        for row in zip_longest(*columns, fillvalue="")
    ]
    figures = (
        f"Deals left {position.deals_left}, runs {len(position.runs)} of {position.variant.runs}, "
        f"moves {position.moves}, score {position.score}, {position.status}"
    )
    return "\n".join([*rows, "", figures])
