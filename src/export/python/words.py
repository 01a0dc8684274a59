import math
import numpy
import re


def vectoriser(texts: list[str]) -> Callable[[str], Any]:
    """TF-IDF over runs of 2 to 5 characters within each word."""

    def grams_in(text: str) -> Counter[str]:
        words = [f" {word} " for word in re.split(r"\s+", text[:1000].lower())]
        return Counter(word[at : at + size] for word in words for size in range(2, 6) for at in range(len(word) - size + 1))

    holders = Counter(gram for text in texts for gram in grams_in(text))
    places = {gram: place for place, gram in enumerate(holders)}

    def vector_of(text: str) -> Any:
        vector = numpy.zeros(len(places))
        for gram, count in grams_in(text).items():
            if gram in places:
                vector[places[gram]] = (1 + math.log(count)) * (1 + math.log(len(texts) / holders[gram]))
        return vector / (numpy.linalg.norm(vector) or 1)

    return vector_of
