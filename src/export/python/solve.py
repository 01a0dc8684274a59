def solve(problem: str | dict[str, str]) -> Prediction:
    """Takes a problem's text, or a text for each of COLUMNS. Raises the openai package's errors."""
    cells = None
    if not isinstance(problem, str):
        if not COLUMNS or not COLUMNS.keys() <= problem.keys():
            raise ValueError(f"Give the problem as one text{f', or with the columns {list(COLUMNS)}' if COLUMNS else ''}.")
        cells = {name: problem[name].strip() for name in COLUMNS}
        problem = "\n\n".join(
            text if text.lower().startswith(COLUMNS[name].lower()) else COLUMNS[name] + text
            for name, text in cells.items()
            if text
        )
    if not problem.strip():
        raise ValueError("The problem is empty.")
    output = workflow(Run(problem, cells), Output(problem))
    answer = read(output.text)
    return Prediction(answer.written if answer else None, output.confidence if answer else None, output.text)
