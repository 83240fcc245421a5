# Wrong: a merged tile can merge again.
def push(row):
    stack = []
    for tile in filter(None, row):
        if stack and stack[-1] == tile:
            stack[-1] *= 2
        else:
            stack.append(tile)
    return stack + [0] * (n - len(stack))


def search(grid, left):
    if left == 0:
        return max(map(max, grid))
    answers = []
    for _ in range(4):
        answers.append(search([push(row) for row in grid], left - 1))
        grid = list(zip(*grid[::-1]))
    return max(answers)


n = int(input())
print(search([list(map(int, input().split())) for _ in range(n)], 5))
