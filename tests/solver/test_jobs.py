"""The searches as the worker and the command line reach them."""

import json
import os
import subprocess
import sys

import pytest

from spider import IllegalMoveError
from spider.cli import main
from spider.rules.errors import NotationError
from spider.rules.record import Record
from spider.solver import jobs
from spider.solver.work import complete

LOST = "spider.2.a deal deal deal deal deal"


def ask(**request):
    return json.loads(json.dumps(complete(jobs.run(request))))


def test_each_job_answers_in_json():
    assert ask(job="solve", record=LOST) == {"answer": "lost", "moves": []}
    assert ask(job="dead-end", record=LOST) == {"dead_end": True}
    assert ask(job="dead-end", record="spider.2.a") == {"dead_end": False}
    assert ask(job="hint", record=LOST)["move"] is None
    found = ask(job="review", record="spiderette.1.win-1")
    assert (found["answers"], found["last_win"]) == (["win"], 0)
    assert Record.parse(" ".join(["spiderette.1.win-1", *found["best"]])).positions()[-1].runs


def test_the_first_deal_with_a_known_win_is_chosen():
    deals = ["scorpion.4.tune-8", "spider.1.a", "spider.1.b"]
    assert ask(job="winnable", deals=deals) == {"deal": "spider.1.a"}
    assert ask(job="winnable", deals=[]) == {"deal": None}


def test_progress_rises_in_slices():
    progress = list(jobs.run({"job": "solve", "record": "spider.2.hello"}))
    assert len(progress) > 2
    assert progress == sorted(set(progress))
    assert progress[0] > 0 and progress[-1] < 1


@pytest.mark.parametrize(
    ("request_", "error", "words"),
    [
        ({}, NotationError, "not a search"),
        ({"job": ["hint"]}, NotationError, "not a search"),
        ({"job": "hint"}, NotationError, 'needs "record"'),
        ({"job": "winnable", "deals": [1]}, NotationError, 'needs "deals"'),
        ({"job": "solve", "record": "spider.3.a"}, NotationError, "suits"),
        ({"job": "review", "record": "spider.1.a 1-1"}, IllegalMoveError, "move 1"),
    ],
)
def test_a_bad_request_names_its_fault(request_, error, words):
    with pytest.raises(error, match=words):
        ask(**request_)


@pytest.fixture
def spider(capsys, tmp_path):
    def run(*words, record=None):
        if record is not None:
            (tmp_path / "game.txt").write_text(record)
            words = (*words, str(tmp_path / "game.txt"))
        return (main(words), *capsys.readouterr())

    return run


def test_solve_prints_a_whole_winning_record(spider):
    for code, out, _ in (spider("solve", "Spider.1.a"), spider("solve", record="spider.1.a deal")):
        assert (code, Record.parse(out).positions()[-1].status) == (0, "won")
    assert out.startswith("spider.1.a deal ")


def test_solve_tells_a_loss_from_a_lack_of_time(spider):
    code, out, error = spider("solve", record=LOST)
    assert (code, out) == (1, "") and "proved lost" in error
    code, out, error = spider("solve", "spider.4.a", "--seconds", "1e-9")
    assert (code, out) == (1, "") and "ran out of time" in error


@pytest.mark.parametrize(
    ("name", "words"),
    [("spider.3.a", "suits"), ("spidr.4.a", "not a game"), ("missing.txt", "cannot read")],
)
def test_solve_refuses_bad_input_in_one_line(spider, name, words):
    code, _, error = spider("solve", name)
    assert (code, error.count("\n")) == (2, 1) and words in error


def test_hint_and_autoplay_give_the_pages_hints(spider):
    code, out, _ = spider("autoplay", "spiderette.2.a")
    deal, *moves = out.split()
    assert code == 0
    for played in (0, 7, len(moves) - 1):
        record = " ".join([deal, *moves[:played]])
        reply = ask(job="hint", record=record)
        assert reply["move"] == moves[played]
        assert spider("hint", record=record) == (0, f"{reply['move']}\n{reply['reason']}\n", "")
    code, printed, error = spider("hint", record=out)
    assert (code, printed) == (1, "") and "no hint" in error


def test_answers_do_not_depend_on_hash_order():
    outputs = {
        subprocess.check_output(
            [sys.executable, "-m", "spider.cli", "autoplay", "spiderette.2.a"],
            env={**os.environ, "PYTHONHASHSEED": seed},
        )
        for seed in "12"
    }
    assert len(outputs) == 1
