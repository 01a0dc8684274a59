def blend(weight: float, first: Work, second: Work) -> Output:
    """The label with the best sum of the first's log-probability and `weight` times the second's."""
    outputs = first(), second()
    one, other = (output.chances or ({answer.value: 1.0} if (answer := read(output.text)) else {}) for output in outputs)
    odds = {label: max(0.001, one.get(label, 0)) * max(0.001, other.get(label, 0)) ** weight for label in one | other}
    if not odds:
        return outputs[0]
    best = max(odds, key=lambda label: odds[label])
    text = STATEMENT.replace("ANSWER", best)
    shared = tuple(entry for entry, twin in zip(outputs[0].memory, outputs[1].memory) if entry is twin)
    chances = {label: odd / sum(odds.values()) for label, odd in odds.items()}
    return Output(text, (*shared, ("the blend", text)), chances[best], chances)
