import hashlib
import json
import math
import os
import re
from functools import cache
from openai import OpenAI


@cache
def client_of(name: str) -> OpenAI:
    """A key goes to its own server alone."""
    base_url = os.environ.get(f"{name}_BASE_URL") or SERVERS[name]["base_url"]
    if name != "A2FLOW" and f"{name}_BASE_URL" not in os.environ and base_url == SERVERS["A2FLOW"]["base_url"]:
        return client_of("A2FLOW")
    if not base_url:
        raise ValueError(f"No server is named. Set {name}_BASE_URL to its address.")
    return OpenAI(base_url=base_url, api_key=os.environ.get(f"{name}_API_KEY") or "none", max_retries=5)


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, separators=(",", ":"), ensure_ascii=False).encode()).hexdigest()[:24]


def tokens_in(*texts: str, each: int = 5) -> int:
    """The lab's estimate, which decides what fits."""
    return sum(math.ceil(len(text.encode("utf-16-le")) / 6) + each for text in texts)


def fill(template: str, run: Run, step: Step) -> str:
    """In one pass, so that braces in a problem stay text."""
    names = list(COLUMNS) if step.own_prompt and len(COLUMNS) > 1 else []
    if run.cells is None and any("{{" + name + "}}" in template for name in names):
        raise ValueError(f"Give the problem as a dict with the columns {names}.")
    texts = {"input": run.text} | {name: (run.cells or {}).get(name, "") for name in names}
    return re.sub(r"\{\{(" + "|".join(map(re.escape, texts)) + r")\}\}", lambda found: texts[found[1]], template)


def messages_for(run: Run, step: Step, given: Output, examples: list[Message]) -> list[Message]:
    opening = [
        {**message, "content": fill(message["content"], run, step)} if step.own_prompt and message["role"] == "system" else message
        for message in step.opening
    ] + examples
    memory = given.memory if MEMORY != "off" else ()
    source = max((place for place, (_, text) in enumerate(memory) if text == given.text), default=None)
    handed = [] if source is not None or given.text in ("", run.text) else [f"Input:\n{given.text}"]

    def showing(places: list[int]) -> list[Message]:
        outputs = [
            f"Output of {memory[place][0]}{' (your input)' if place == source != places[-1] else ''}:\n{memory[place][1]}"
            for place in places
        ]
        content = "\n\n".join(filter(None, [fill(step.head, run, step), *outputs, *handed, step.tail]))
        return [*opening, {"role": "user", "content": content}]

    kept = [] if source is None else [source]
    spare = step.room - tokens_in(*(message["content"] for message in showing(kept)))
    for place in reversed(range(len(memory))):
        size = tokens_in(memory[place][1], each=10)
        if place != source and (MEMORY == "full" or size <= spare):
            kept.append(place)
            spare -= size
    return showing(sorted(kept))


def ask(run: Run, name: str, given: Output) -> Output:
    """One call. A prompt's first sample is greedy and its repeats are warmer, each with a seed of its own."""
    step = STEPS[name]
    examples: list[Message] = []
    schema = step.schema
    if step.nearest:  # with nearest
        examples, schema = nearest_for(run, name)  # with nearest
    messages = messages_for(run, step, given, examples)
    content = digest(messages, "fallback") if step.fallback else digest(messages)
    repeat = run.asked[content]
    run.asked[content] += 1
    role = "A2FLOW_FALLBACK" if step.fallback else "A2FLOW"
    server = SERVERS[role]
    request: dict[str, Any] = {
        "model": os.environ.get(f"{role}_MODEL") or server["model"],
        "messages": messages,
        "temperature": REPEAT_TEMPERATURE if repeat else TEMPERATURE,
        "seed": int(digest(SEED, [digest(run.text), 0, None], content, repeat)[:12], 16) % (2**31 - 2) + 1,
        server["limit"]: step.max_tokens + server["thinking_tokens"],
        "extra_body": server["extra"],
    }
    if schema:
        request["response_format"] = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": schema}}
    if server["logprobs"]:
        request |= {"logprobs": True, "top_logprobs": step.top_logprobs}
    choice = client_of(role).chat.completions.create(**request).choices[0]
    text = (choice.message.content or "").split("</think>")[-1].split("<think>")[0].strip()
    tokens = [token for token in (choice.logprobs and choice.logprobs.content) or [] if token.token]
    output = with_confidence(Output(text), tokens, schema)
    if step.program:  # with program
        output = run_program(output)  # with program
    return replace(output, memory=(*given.memory, (step.operator, output.text)))
