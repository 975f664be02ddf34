# A solution to the problem `war` with one mistake in it. docs/checking.md finds it.
import sys
from collections import deque

RANKS = "789TJQKA"


def play(a, b):
    seen = set()
    tied = []
    while a and b:
        if not tied:
            position = ("".join(a), "".join(b))
            if position in seen:
                return "play forever"
            seen.add(position)
        x, y = a.popleft(), b.popleft()
        if x == y:
            tied += [x, y]
            continue
        if RANKS.index(x) > RANKS.index(y):
            a.extend([x, y] + tied)
        else:
            b.extend([y, x] + tied)
        tied = []
    return "A wins" if a else "B wins" if b else "draw game"


hands = sys.stdin.read().split()
for first, second in zip(hands[::2], hands[1::2]):
    print(play(deque(first), deque(second)))
