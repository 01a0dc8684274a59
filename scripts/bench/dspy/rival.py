"""Runs one of DSPy's optimizers on a real model, for the job on standard input, and prints its scores on the test."""

import json
import sys
from typing import Any, Literal, get_origin

import dspy
import numpy

Job = dict[str, Any]

NEAREST = {"labels": 8, "numbers": 3}
# Less than DSPy's lightest preset, so that two CPU cores can run it.
MIPRO_CANDIDATES, MIPRO_TRIALS = 3, 4
GEPA_PASSES = 3


class SchemaServer(dspy.LM):
    """DSPy would not hold an unknown model's replies to a schema, which the lab does."""

    supports_response_schema = True

    @property
    def supported_params(self) -> set[str]:
        return super().supported_params | {"response_format"}


class BriefAdapter(dspy.JSONAdapter):
    """DSPy would list all the labels a third time, after each problem, where no server can keep them from call to call."""

    def user_message_output_requirements(self, signature: type[dspy.Signature]) -> str:
        for name, field in signature.output_fields.items():
            if get_origin(field.annotation) is Literal:
                signature = signature.with_updated_fields(name, type_=str)
        return super().user_message_output_requirements(signature)


def examples_of(rows: list[dict[str, str]], job: Job) -> list[dspy.Example]:
    def example(row: dict[str, str]) -> dspy.Example:
        if job["labels"]:
            return dspy.Example(problem=row["input"], answer=row["answer"])
        return dspy.Example(problem=row["input"], reasoning=row["solution"], answer=int(row["answer"].replace(",", "")))

    return [example(row).with_inputs("problem") for row in rows]


def program_for(job: Job) -> dspy.Module:
    answer = Literal[tuple(job["labels"])] if job["labels"] else int
    signature = dspy.Signature({"problem": (str, dspy.InputField()), "answer": (answer, dspy.OutputField())}, job["description"])
    return dspy.Predict(signature) if job["labels"] else dspy.ChainOfThought(signature)


def is_right(example: dspy.Example, prediction: dspy.Prediction, *_: Any) -> bool:
    return prediction.answer == example.answer


def with_feedback(
    example: dspy.Example, prediction: dspy.Prediction, trace: Any = None, name: Any = None, own_trace: Any = None
) -> dspy.Prediction:
    return dspy.Prediction(score=float(is_right(example, prediction)), feedback=f"The right answer is {example.answer}.")


def optimized(job: Job, model: dspy.LM) -> dspy.Module:
    program = program_for(job)
    pool, search = examples_of(job["pool"], job), examples_of(job["search"], job)
    if job["optimizer"] == "KNNFewShot":
        k = NEAREST["labels" if job["labels"] else "numbers"]

        def embed(texts: list[str]) -> numpy.ndarray:
            return numpy.array([job["embeddings"][text.removeprefix("problem: ")] for text in texts])

        nearest = dspy.KNNFewShot(k, pool + search, dspy.Embedder(embed, caching=False), max_bootstrapped_demos=0, max_labeled_demos=k)
        return nearest.compile(program)
    if job["optimizer"] == "MIPROv2":
        mipro = dspy.MIPROv2(metric=is_right, auto=None, num_candidates=MIPRO_CANDIDATES, seed=job["seed"], max_errors=10**6)
        return mipro.compile(program, trainset=pool, valset=search, num_trials=MIPRO_TRIALS, minibatch=False)
    gepa = dspy.GEPA(metric=with_feedback, reflection_lm=model, max_metric_calls=GEPA_PASSES * len(search), seed=job["seed"])
    return gepa.compile(program, trainset=pool, valset=search)


def main() -> None:
    job = json.load(sys.stdin)
    dspy.configure_cache(enable_disk_cache=False)
    model = SchemaServer(
        f"openai/{job['model']['name']}",
        model_type="chat",
        api_base=job["model"]["baseUrl"],
        api_key="none",
        temperature=0.0,
        max_tokens=job["replyTokens"],
    )
    dspy.configure(lm=model, adapter=BriefAdapter(), num_threads=job["threads"], max_errors=10**6)
    results = dspy.Evaluate(devset=examples_of(job["test"], job), metric=is_right)(optimized(job, model)).results
    print(json.dumps([int(score) for _, _, score in results]))


if __name__ == "__main__":
    main()
