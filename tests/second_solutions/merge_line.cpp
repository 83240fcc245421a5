// Looks ahead for a pair, where the reference looks back at a stack.
#include "reference/exercises.hpp"
#include "reference/lines.hpp"

kit2048::Line kit2048::merge_line(const Line& line) {
    const Line tiles = tiles_of(line);
    Line merged(line.size());
    for (std::size_t from = 0, to = 0; from < tiles.size(); ++to) {
        const int count = from + 1 < tiles.size() && tiles[from] == tiles[from + 1] ? 2 : 1;
        merged[to] = count * tiles[from];
        from += count;
    }
    return merged;
}
