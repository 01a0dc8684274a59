import sys


if __name__ == "__main__":
    prediction = solve(" ".join(sys.argv[1:]) or sys.stdin.read().strip())
    if prediction.answer is None:
        sys.exit("The workflow gave no answer.")
    print(prediction.answer)
