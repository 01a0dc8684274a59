import math


def with_confidence(output: Output, tokens: list[Any], schema: dict[str, Any] | None) -> Output:
    """The geometric mean of its tokens' chances."""
    if not tokens:
        return output
    return replace(output, confidence=float(f"{math.exp(sum(token.logprob for token in tokens) / len(tokens)):.4g}"))
