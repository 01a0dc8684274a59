def read(text: str) -> Answer | None:
    """The whole output is the answer."""
    return Answer(text.strip(), text.strip(), True) if text.strip() else None
