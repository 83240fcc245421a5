size = int(input())
layers = [[[0] * size for _ in range(size)] for _ in range(6)]
layers[0] = [[int(w) for w in input().split()] for _ in range(size)]
record = [max(map(max, layers[0])), 0, 0, 0, 0, 0]


def shove(way, level):
    old, new = layers[level], layers[level + 1]
    order = range(size) if way % 2 else range(size - 1, -1, -1)
    for a in range(size):
        spots = [(a, b) if way < 2 else (b, a) for b in order]
        done, held = [], 0
        for y, x in spots:
            v = old[y][x]
            if v and v == held:
                done[-1] += v
                record[level + 1] = max(record[level + 1], done[-1])
                held = 0
            elif v:
                done.append(v)
                held = v
        for (y, x), v in zip(spots, done + [0] * size):
            new[y][x] = v


def explore(level):
    if level == 5:
        return
    for way in range(4):
        shove(way, level)
        explore(level + 1)


explore(0)
print(record[5])
# Expect boj12100: scoring <module>:35 repair
