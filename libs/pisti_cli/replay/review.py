"""Hard's review of every seat. Importing it loads Numba, so only `--review` does."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from pisti_ai import judge_seat
from pisti_protocol.advice import Review
from pisti_rules import Deal, DealRecord, margin, score


def reviews_of(record: DealRecord, deal: Deal) -> list[Review]:
    rules, scores = record.rules, score(deal)
    # The search releases the GIL.
    with ThreadPoolExecutor() as threads:
        judged = threads.map(partial(judge_seat, record), range(rules.seats))
        return [Review.of(each, margin(scores, rules.side_of(each.seat))) for each in judged]
