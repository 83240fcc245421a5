# Wrong: it hopes that all the tiles can be merged into one.
import sys

total = sum(map(int, sys.stdin.read().split()[1:]))
print(1 << total.bit_length() - 1)
