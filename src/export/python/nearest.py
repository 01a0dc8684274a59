import numpy


def nearest_for(run: Run, name: str) -> tuple[list[Message], dict[str, Any] | None]:
    """The rows most like the problem, nearest last, as far as they fit half the room. A reply may be held to their labels."""
    step = STEPS[name]
    cosines = (pool()["vectors"] @ pool()["vector_of"](run.text)).round(12)
    rows, room = [], step.room / 2
    for place in numpy.argsort(-cosines, kind="stable")[: step.nearest]:
        row = pool()["rows"][place]
        room -= tokens_in(*(message["content"] for message in row["shown"][name]))
        if room >= 0:
            rows.append(row)
    schema = step.schema
    if step.top_logprobs > 1 and not schema:  # with read_label
        labels = [label for label in LABELS if any(row["answer"] == label for row in rows)] or LABELS  # with read_label
        properties = {"label": {"type": "string", "enum": labels}}  # with read_label
        schema = {"type": "object", "properties": properties, "required": ["label"], "additionalProperties": False}  # with read_label
    return [message for row in reversed(rows) for message in row["shown"][name]], schema
