import numpy
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer


def vectoriser(texts: list[str]) -> Callable[[str], Any]:
    """The lab's embedding model, a download of 24 MB. It is quantised as it runs, so texts go through it singly."""
    tokenizer = Tokenizer.from_file(hf_hub_download(filename="tokenizer.json", **EMBEDDING_MODEL))
    tokenizer.no_padding()
    tokenizer.enable_truncation(128)
    session = onnxruntime.InferenceSession(hf_hub_download(filename="onnx/model_quantized.onnx", **EMBEDDING_MODEL))

    def vector_of(text: str) -> Any:
        ids = numpy.array([tokenizer.encode(text[:2000]).ids], dtype=numpy.int64)
        inputs = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
        total = session.run(None, inputs)[0][0].sum(axis=0)
        return total / numpy.linalg.norm(total)

    return vector_of
