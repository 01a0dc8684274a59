import re


def likeliest(chances: dict[str, float]) -> dict[str, float]:
    ranked = sorted(chances.items(), key=lambda pair: -pair[1])[:8]
    return {label: float(f"{chance:.4g}") for label, chance in ranked if chance > 0}


def read(text: str) -> Answer | None:
    """The first label after the last "The answer is" or "label":, else a first line that is one, else the last mentioned."""

    def folded(words: str) -> str:
        return re.sub(r"[\s_]+|(?<=[^\W\d])-(?=[^\W\d])", " ", words.lower()).strip()

    labels = {folded(label): label for label in LABELS}
    pattern = re.compile(r"(?<![a-z\d])(?:" + "|".join(map(re.escape, sorted(labels, key=len, reverse=True))) + r")(?![a-z\d])")
    *before, rest = re.split(r'(?i)\banswer is\b|\b(?:answer|label|category)["*]*\s*:', text)
    line = rest.strip(" :\n").split("\n")[0].strip(" *`\"'.}")
    if before:
        label = labels[found[0]] if (found := pattern.search(folded(line))) else line[:60]
    else:
        label = labels.get(folded(line)) or labels.get([None, *pattern.findall(folded(text))][-1] or "", "")
    return Answer(label, label, bool(before)) if label else None
