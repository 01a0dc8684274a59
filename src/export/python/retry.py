import re


def retry(tries: int, work: Work, review: Callable[[Output], Output] | None = None) -> Output:
    """The first output that states an answer, or that its review approves. If none does, the first."""
    drafts = []
    for _ in range(tries):
        draft = work()
        if review:
            opinion = review(draft)
            draft = replace(draft, memory=opinion.memory)
            verdicts = re.findall(VERDICT, re.sub(NO_FAULT, " is correct", opinion.text.replace("’", "'"), flags=re.I), re.I)
            passed = not (verdicts and verdicts[-1])
        else:
            passed = bool((answer := read(draft.text)) and answer.marked)
        if passed:
            return draft
        drafts.append(draft)
    return drafts[0]
