"""A line rule with a bug: a tile that has merged can merge again."""


def merge(line: list[int]) -> list[int]:
    tiles = [tile for tile in line if tile]
    place = 0
    while place + 1 < len(tiles):
        if tiles[place] == tiles[place + 1]:
            tiles[place] += tiles.pop(place + 1)
        else:
            place += 1
    return tiles
