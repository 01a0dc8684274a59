from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Prediction:
    answer: str | None
    confidence: float | None  # From 0 to 1, by agreement or log-probabilities.
    output: str


@dataclass(frozen=True)
class Answer:
    value: str  # Two outputs agree when these are equal.
    written: str
    marked: bool  # The output stated it as its answer.


@dataclass(frozen=True)
class Output:
    text: str
    memory: tuple[tuple[str, str], ...] = ()  # Each step so far, and what it gave.
    confidence: float | None = None
    chances: dict[str, float] = field(default_factory=dict)


Work = Callable[[], Output]
Message = dict[str, str]


@dataclass(frozen=True)
class Step:
    """The last message is `head`, then any earlier outputs, then `tail`."""

    operator: str
    opening: list[Message]
    head: str
    tail: str
    max_tokens: int
    room: int  # For the prompt, in tokens.
    schema: dict[str, Any] | None = None
    nearest: int = 0
    top_logprobs: int = 1
    own_prompt: bool = False
    program: bool = False
    fallback: bool = False


@dataclass
class Run:
    text: str
    cells: dict[str, str] | None
    asked: Counter[str] = field(default_factory=Counter)
