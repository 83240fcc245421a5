rows = [[int(w) for w in input().split()] for _ in range(4)]
way = int(input())


def pack(cells):
    for line in cells:
        sealed = set()
        for a in range(3):
            for b in range(a + 1, 4):
                if not line[b]:
                    continue
                if not line[a]:
                    line[a], line[b] = line[b], 0
                    if a and line[a - 1] == line[a] and a - 1 not in sealed:
                        line[a - 1], line[a] = 2 * line[a], 0
                elif line[a] == line[b]:
                    line[a], line[b] = 2 * line[a], 0
                    sealed.add(a)
                break


if way % 2:
    rows = [list(line) for line in zip(*rows)]
if way > 1:
    rows = [line[::-1] for line in rows]
pack(rows)
if way > 1:
    rows = [line[::-1] for line in rows]
if way % 2:
    rows = zip(*rows)
for line in rows:
    print(*line)
# Expect kattis2048: move pack:15 repair
