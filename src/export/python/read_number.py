import re

NUMBER = r"(?:(?<![\w)])-)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:/[1-9]\d*)?"


def read(text: str) -> Answer | None:
    """The number at the last "The answer is" or box that has one, else the last number."""
    stated = re.findall(r'(?i)(?:\banswer is\b|\banswer"?\s*[:=]|\\boxed\{|####)[\s:]*([^\n]*?\d[^\n]*?)(?:[.!?](?:\s|$)|\n|$)', text)
    numbers = re.findall(NUMBER, stated[-1].split("=")[-1]) if stated else []
    written = numbers[0] if numbers else [None, *re.findall(NUMBER, text)][-1]
    if written is None:
        return None
    above, _, below = written.replace(",", "").partition("/")
    return Answer(f"{float(above) / float(below or 1):.6f}".rstrip("0").rstrip("."), written, bool(numbers))
