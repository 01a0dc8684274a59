import json
import math
import re


def with_confidence(output: Output, tokens: list[Any], schema: dict[str, Any] | None) -> Output:
    """At each token of a label, the other likely tokens lead to other labels, which share that token's chance."""
    if tokens and not schema:
        return replace(output, confidence=float(f"{math.exp(sum(token.logprob for token in tokens) / len(tokens)):.4g}"))
    opening = re.match(r'.*?"label"\s*:\s*', "".join(token.token for token in tokens), re.DOTALL)
    if not opening or not schema:
        return output
    spellings = {label: opening[0] + json.dumps(label, ensure_ascii=False) for label in schema["properties"]["label"]["enum"]}

    def reached_by(start: str) -> list[str]:
        return [label for label, text in spellings.items() if text.startswith(start) or start.startswith(text)]

    chances = dict.fromkeys(spellings, 0.0)
    written, left = "", 1.0
    for token in tokens:
        possible = reached_by(written)
        if len(possible) < 2:
            break
        others = [(math.exp(top.logprob), reached_by(written + top.token)) for top in token.top_logprobs if top.token != token.token]
        others = [(odds, labels) for odds, labels in others if 0 < len(labels) < len(possible)]
        total = math.exp(token.logprob) + sum(odds for odds, _ in others)
        for odds, labels in others:
            for label in labels:
                chances[label] += left * odds / total / len(labels)
        if others:
            left *= math.exp(token.logprob) / total
        written += token.token
    given = reached_by(written)
    if len(given) != 1:
        return output
    chances[given[0]] += left
    return replace(output, confidence=float(f"{chances[given[0]]:.4g}"), chances=likeliest(chances))
