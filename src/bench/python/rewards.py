"""Times the Python module as a trainer uses it: one response a call, then in batches."""

import random
import statistics
import time

import make24

CALLS = 5_000
BATCH = 512
BATCHES = 40


def sample(rng: random.Random) -> tuple[list[int], int, str]:
    """A puzzle, and a response of about 2 kB."""
    numbers = rng.choices(range(1, 100), k=4)
    tries = "".join(
        f"Perhaps {rng.randrange(60)} * {rng.randrange(60)} helps? No, it leads nowhere.\n" for _ in range(44)
    )
    answer = " + ".join(map(str, numbers))
    return numbers, rng.randrange(10, 100), f"<think>{tries}</think>\n<answer>{answer}</answer>"


def main() -> None:
    rng = random.Random(24)
    seconds = []
    for numbers, target, response in [sample(rng) for _ in range(CALLS)]:
        began = time.perf_counter()
        make24.compute_score("countdown", response, {"numbers": numbers, "target": target})
        seconds.append(time.perf_counter() - began)

    batches = [list(zip(*(sample(rng) for _ in range(BATCH)))) for _ in range(BATCHES)]
    began = time.perf_counter()
    for hands, targets, responses in batches:
        make24.reward(list(responses), nums=list(hands), target=list(targets))
    rate = BATCH * BATCHES / (time.perf_counter() - began)

    print(
        f"\nThe Python module: first call {seconds[0]:.2f} s, then {statistics.median(seconds) * 1e6:.0f} microseconds;"
        f" batches of {BATCH}, {rate:,.0f} responses a second"
    )


if __name__ == "__main__":
    main()
