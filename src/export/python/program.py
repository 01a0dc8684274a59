import re
import quickjs


def run_program(reply: Output) -> Output:
    """Runs the model's JavaScript in QuickJS, which has no files and no network, within limits on time and memory."""
    fenced = re.search(r"```[\w-]*[ \t]*\r?\n(.*?)(?:```|\Z)", reply.text, re.DOTALL)
    sandbox = quickjs.Context()
    sandbox.set_memory_limit(32 * 2**20)
    sandbox.set_time_limit(2)
    try:
        sandbox.eval("globalThis.printed$ = []; globalThis.console = { log: (...parts) => void printed$.push(parts.join(' ')) };")
        value = sandbox.eval(fenced[1] if fenced else reply.text)
        printed = sandbox.eval("printed$.join('\\n')")[-2000:] or (str(value) if isinstance(value, (int, float, str)) else "")
    except quickjs.JSException as error:
        return Output("The program failed: " + re.sub(r"\d+", "#", str(error).split("\n")[0][:200]))
    answer = None if re.search(r"\b(NaN|Infinity|undefined)\s*$", printed) else read(printed)
    if not answer:
        return Output("The program printed no answer.")
    return replace(reply, text=f"The program printed: {printed.strip()[:400]}\n{STATEMENT.replace('ANSWER', answer.value)}")
