def cascade(enough: float, first: Work, second: Work) -> Output:
    output = first()
    return output if (output.confidence or 0) >= enough else second()
