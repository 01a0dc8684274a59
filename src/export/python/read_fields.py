import json


def read(text: str) -> Answer | None:
    """The JSON object in a text, with each of FIELDS."""
    try:
        given = json.loads(text[text.index("{") : text.rindex("}") + 1])
    except ValueError:
        return None
    given = {key.lower(): value for key, value in given.items()}
    if not any(name.lower() in given for name in FIELDS):
        return None

    def normal(value: Any) -> Any:
        if isinstance(value, list):
            return sorted(str(normal(item)) for item in value) or None
        return (" ".join(value.lower().split()) or None) if isinstance(value, str) else float(value) if type(value) is int else value

    values = {name: given.get(name.lower()) for name in FIELDS}
    written = json.dumps(values, separators=(",", ":"), ensure_ascii=False)
    return Answer(repr([normal(value) for value in values.values()]), written, True)
