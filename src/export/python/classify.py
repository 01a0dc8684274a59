import numpy
from functools import cache


def softmax(logits: Any) -> Any:
    odds = numpy.exp(logits - logits.max())
    return odds / odds.sum()


@cache
def classifier() -> tuple[list[str], Any]:
    """Logistic regression on the pool, fitted on first use in the lab's own order."""
    answers = [row["answer"] for row in pool()["rows"]]
    labels, vectors = list(dict.fromkeys(answers)), pool()["vectors"]
    weights = numpy.zeros((vectors.shape[1], len(labels)))
    for place in pool()["training_order"]:
        used = vectors[place].nonzero()[0]
        errors = -softmax(vectors[place, used] @ weights[used])
        errors[labels.index(answers[place])] += 1
        weights[used] += LEARNING_RATE * numpy.outer(vectors[place, used], errors)
    return labels, weights


def classify(run: Run, given: Output) -> Output:
    labels, weights = classifier()
    chances = likeliest(dict(zip(labels, softmax(pool()["vector_of"](run.text) @ weights))))
    label, chance = next(iter(chances.items()))
    return Output(STATEMENT.replace("ANSWER", label), given.memory, chance, chances)
