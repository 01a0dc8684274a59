import json
import numpy
from functools import cache
from pathlib import Path


@cache
def pool() -> dict[str, Any]:
    """The labelled rows, from the file beside this one, and a vector for each."""
    stored: dict[str, Any] = json.loads(Path(__file__).with_name(POOL_FILE).read_text(encoding="utf-8"))
    vector_of = vectoriser([row["input"] for row in stored["rows"]])
    return stored | {"vector_of": vector_of, "vectors": numpy.array([vector_of(row["input"]) for row in stored["rows"]])}
