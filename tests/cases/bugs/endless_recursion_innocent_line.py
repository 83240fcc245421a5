import copy
size = int(input())
start = [[int(w) for w in input().split()] for _ in range(size)]
best = 0


def packed(cells):
    result = []
    for line in cells:
        tiles, done = [v for v in line if v], []
        while tiles:
            v = tiles.pop(0)
            done.append(v + tiles.pop(0) if tiles[:1] == [v] else v)
        result.append(done + [0] * (size - len(done)))
    return result


def note(cells):
    global best
    best = max(best, max(map(max, cells)))


def along_rows(cells, played):
    if played == 5:
        note(cells)
        return
    for after in packed(cells), packed([line[::-1] for line in cells]):
        along_rows(copy.deepcopy(after), played + 1)
        along_columns(copy.deepcopy(after), played + 1)


def along_columns(cells, played):
    if played == 5:
        note(cells)
    cells = list(zip(*cells))
    for after in packed(cells), packed([line[::-1] for line in cells]):
        along_rows(copy.deepcopy(after), played + 1)
        along_columns(copy.deepcopy(after), played + 1)


along_rows(start, 0)
along_columns(start, 0)
print(best)
# Expect boj12100: search along_columns:34 repair
