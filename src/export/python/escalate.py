def escalate(given: Output, work: Work, judge: Callable[[Output], Output]) -> Output:
    first, second = work(), work()
    one, other = read(first.text), read(second.text)
    if one and other and one.value == other.value:
        return second if second.text == first.text else first
    return judge(Output(f"First attempt:\n{first.text}\n\nSecond attempt:\n{second.text}", given.memory))
