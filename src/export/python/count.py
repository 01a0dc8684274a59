def samples_needed(counts: list[int], left: int) -> int:
    """How many more of `left` samples a vote needs before it can be decided. A tie goes to the answer seen first."""
    if not counts:
        return (left + 1) // 2
    top = max(counts)
    leader = counts.index(top)
    to_overtake = min([top + 1, *(top - count + (place > leader) for place, count in enumerate(counts) if place != leader)])
    return 0 if left < to_overtake else (left - to_overtake) // 2 + 1


def counted(ways: tuple[Work, ...], needed: Callable[[list[int], int], int]) -> Output:
    samples: list[Output] = []
    by_answer: dict[str, list[Output]] = {}
    while more := needed([len(group) for group in by_answer.values()], len(samples)):
        for _ in range(more):
            samples.append(ways[len(samples) % len(ways)]())
            if answer := read(samples[-1].text):
                by_answer.setdefault(answer.value, []).append(samples[-1])
    winners = max(by_answer.values(), key=len, default=[])
    return replace((winners or samples)[0], confidence=len(winners) / len(samples), chances={})


def vote(most: int, work: Work) -> Output:
    return counted((work,), lambda counts, drawn: samples_needed(counts, most - drawn))


def agree(lead: int, most: int, *ways: Work) -> Output:
    """The ways take turns until one answer leads by `lead`."""

    def needed(counts: list[int], drawn: int) -> int:
        first, second = sorted([*counts, 0, 0], reverse=True)[:2]
        return max(0, min(lead - first + second, most - drawn)) if samples_needed(counts, most - drawn) else 0

    return counted(ways, needed)
