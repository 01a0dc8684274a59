import re


def read(text: str) -> Answer | None:
    """What the last box holds, or the line after the last "The answer is", or else the last line."""
    boxes = re.findall(r"\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}", text)
    *before, rest = re.split(r"(?i)\banswer is\b|\banswer\**\s*:", text)
    line = boxes[-1] if boxes else rest.strip(" :\n").split("\n")[0 if before else -1]
    written = line.strip().removesuffix(".").strip(" *`\"")
    return Answer(" ".join(written.lower().split()), written, bool(before or boxes)) if written else None
