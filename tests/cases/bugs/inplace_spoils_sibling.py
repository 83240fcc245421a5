size = int(input())
start = [[int(w) for w in input().split()] for _ in range(size)]


def pack(cells):
    for line in cells:
        tiles = [v for v in line if v]
        done = []
        while tiles:
            v = tiles.pop(0)
            if tiles and tiles[0] == v:
                v += tiles.pop(0)
            done.append(v)
        line[:] = done + [0] * (size - len(done))
    return cells


def spin(cells):
    return [list(line) for line in zip(*cells)][::-1]


def north(cells):
    return spin(spin(spin(pack(spin(cells)))))


def east(cells):
    return spin(spin(pack(spin(spin(cells)))))


def south(cells):
    return spin(pack(spin(spin(spin(cells)))))


def widen(level):
    global frontier, best
    if level == 5:
        for cells in frontier:
            best = max(best, max(map(max, cells)))
        return
    following = []
    while frontier:
        cells = frontier.pop()
        following.append(north(cells))
        following.append(south(cells))
        following.append(pack(cells))
        following.append(east(cells))
    frontier = following
    widen(level + 1)


frontier = [start]
best = 0
widen(0)
print(best)
# Expect boj12100: state widen:45 repair
