size = int(input())
start = [[int(w) for w in input().split()] for _ in range(size)]


def fuse(strip):
    for k in range(1, size):
        if strip[k - 1] == strip[k]:
            strip[k - 1] += strip[k]
            strip[k] = 0


def shove(cells, way):
    if way < 2:
        for strip in cells:
            if way:
                strip.reverse()
            fuse(strip)
            if way:
                strip.reverse()
        return
    order = range(size) if way == 2 else range(size - 1, -1, -1)
    for x in range(size):
        strip = [cells[y][x] for y in order]
        fuse(strip)
        for k, y in enumerate(order):
            cells[y][x] = strip[k]


def explore():
    best = 0
    waiting = [(start, 0)]
    for cells, played in waiting:
        best = max(best, max(map(max, cells)))
        if played < 5:
            for way in range(4):
                twin = [strip[:] for strip in cells]
                shove(twin, way)
                waiting.append((twin, played + 1))
    return best


print(explore())
# Expect boj12100: move fuse:5 replay
