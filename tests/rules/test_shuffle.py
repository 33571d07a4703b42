from collections import Counter
from math import sqrt

from spider.rules.shuffle import shuffled, word_stream


def deviations(counts, cells, freedom):
    """How many standard deviations chi-squared lies from what even chances would give."""
    expected = counts.total() / cells
    chi_squared = sum(count**2 for count in counts.values()) / expected - counts.total()
    return abs(chi_squared - freedom) / sqrt(2 * freedom)


def test_every_card_is_as_likely_in_every_place():
    counts = Counter()
    for seed in range(3000):
        counts.update(enumerate(shuffled(range(104), word_stream(f"spider.4.even-{seed}"))))
    assert deviations(counts, 104 * 104, 103 * 104) < 4


def test_every_order_of_a_small_deck_is_as_likely():
    counts = Counter(tuple(shuffled("abcde", word_stream(f"even-{n}"))) for n in range(12_000))
    assert len(counts) == 120
    assert deviations(counts, 120, 119) < 4


def test_words_that_would_favour_low_indexes_are_passed_over():
    assert shuffled("abc", iter([2**32 - 1, 1, 1])) == ["a", "c", "b"]
    assert shuffled("abc", iter([2**32 - 2, 1])) == ["a", "b", "c"]
