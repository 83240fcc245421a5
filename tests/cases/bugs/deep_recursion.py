import sys, threading
sys.setrecursionlimit(10**6); threading.stack_size(64 << 20)
def deep(n): return 0 if n == 0 else deep(n - 1)
def main():
    deep(25000)
    import sys
    w=list(map(int,sys.stdin.read().split())); b=[w[i*4:i*4+4] for i in range(4)]; d=w[16]
    def m(l):
        t=[x for x in l if x]; o=[]
        while t:
            x=t.pop(0)
            while t and t[0]==x: x+=t.pop(0)
            o.append(x)
        return o+[0]*(4-len(o))
    for _ in range(d): b=[list(r) for r in zip(*b)][::-1]
    b=[m(r) for r in b]
    for _ in range(d): b=[list(r) for r in zip(*b[::-1])]
    for r in b: print(*r)
threading.Thread(target=main).start()
# Expect kattis2048: move m:12 repair
