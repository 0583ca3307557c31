"""Who sits with whom: nobody twice if that can be helped, and otherwise neighbours in the standings."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from random import Random
from typing import TypeVar

Entrant = int | None
"""A number; None for a computer, so that nobody gets computers more often than they must."""
Pair = tuple[Entrant, Entrant]
Item = TypeVar("Item")

# Matching is cubic in general, and near linear when each has only so many candidates.
_REACH = 24
_REPEAT = _REACH**3
_COMPUTERS: Pair = (None, None)


def draw(
    scores: Mapping[int, float],
    pairs: Sequence[Pair] | None,
    earlier: Iterable[Sequence[Entrant]],
    random: Random,
) -> list[list[Entrant]]:
    """Each table's four seats. `pairs` is None where partners change; `earlier` has past rounds' tables."""
    partnered, opposed = Counter[frozenset[Entrant]](), Counter[frozenset[Entrant]]()
    for seats in earlier:
        partnered.update({frozenset(seats[::2]), frozenset(seats[1::2])})
        opposed.update(set(map(frozenset, product(seats[::2], seats[1::2]))))

    def ranked(items: Sequence[Item], score: Callable[[Item], float]) -> list[Item]:
        return sorted(random.sample(items, len(items)), key=score, reverse=True)

    def mean(pair: Pair) -> float:
        own = [scores[each] for each in pair if each is not None]
        return sum(own) / len(own)

    def meetings(one: Pair, other: Pair) -> int:
        alone = (*one, *other).count(None) == 3
        return alone + 2 * sum(opposed[each] for each in set(map(frozenset, product(one, other))))

    if pairs is None:
        people: list[Entrant] = [*ranked(list(scores), scores.__getitem__), *[None] * (len(scores) % 2)]
        pairs = _match(people, lambda one, other: partnered[frozenset((one, other))])
    tables = []
    for sides in _match([*ranked(pairs, mean), *[_COMPUTERS] * (len(pairs) % 2)], meetings):
        first, second = (random.sample(side, 2) for side in random.sample(sides, 2))
        tables.append([first[0], second[0], first[1], second[1]])
    return tables


def _match(items: Sequence[Item], repeats: Callable[[Item, Item], int]) -> list[tuple[Item, Item]]:
    """Of an even number of items, the best first."""
    # It loads NumPy, which a site without tournaments can do without.
    import rustworkx

    graph = rustworkx.PyGraph[int, int]()
    graph.add_nodes_from(range(len(items)))
    graph.add_edges_from(
        [
            (low, high, _REPEAT * (1000 - repeats(items[low], items[high])) - (high - low) ** 2)
            for low in range(len(items))
            for high in range(low + 1, min(low + 1 + _REACH, len(items)))
        ]
    )
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(items[low], items[high]) for low, high in sorted(map(sorted, matching))]
