#include "watch/tree.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "reference/vocabulary.hpp"
#include "watch/suspects/lead.hpp"

namespace kit2048 {
namespace {

constexpr int most_lines = 150;

std::string on_one_line(const Board& board) {
    std::string text;
    for (int cell = 0; cell < board.size() * board.size(); ++cell) {
        const int tile = board.cells()[cell];
        text += (cell == 0                  ? ""
                 : cell % board.size() == 0 ? " / "
                                            : " ") +
                (tile == 0 ? "." : std::to_string(tile));
    }
    return text;
}

// Not a board in the making, nor the scratch work that a function leaves behind as it returns.
bool is_finished(const Write& write, const Run& run) {
    if (run.first_in_detail != SIZE_MAX) {
        return std::none_of(&write + 1, run.writes.data() + run.writes.size(),
                            [&](const Write& later) { return later.variable == write.variable; });
    }
    return write.variable->scope != Variable::Scope::local || write.frame->left == 0 ||
           write.moment < write.frame->left - 1;
}

void add_lines(std::vector<Sentence>& lines, const std::vector<TreeNode>& nodes,
               const TreeNode& node, int deepest, const Boards& boards) {
    const Write& write = *node.write;
    lines.push_back(
        joined({std::string(2 * node.depth, ' '), in_column(node.step, 6),
                on_one_line(boards[*write.grid]) + "   ",
                say("{variable} in {call}, line {line}", {{"variable", name_of(*write.variable)},
                                                          {"call", call_text(*write.frame)},
                                                          {"line", write.line}})},
               ""));
    for (std::size_t i = 0;
         i < node.children.size() && node.depth < deepest && lines.size() < most_lines; ++i) {
        add_lines(lines, nodes, nodes[node.children[i]], deepest, boards);
    }
}

}  // namespace

std::vector<TreeNode> nodes_of(const Run& run, Boards& boards) {
    std::vector<TreeNode> nodes;
    std::map<Shape, std::size_t> known;
    std::map<Shape, std::pair<std::size_t, Direction>> expected;
    std::size_t in_hand = 0;
    for (auto write = run.writes.begin(); write != run.writes.end(); ++write) {
        const BoardId board = write->grid.value_or(run.input);
        const Shape shape = boards.shape(board);
        if (!write->grid || !boards.has_tiles(board) ||
            !(nodes.empty() ? shape == boards.shape(run.input)
                            : expected.contains(shape) || is_finished(*write, run))) {
            continue;
        }
        const auto [place, is_new] = known.emplace(shape, nodes.size());
        if (is_new) {
            const auto move = expected.find(shape);
            const std::size_t parent = move != expected.end() ? move->second.first : in_hand;
            nodes.push_back(nodes.empty()
                                ? TreeNode{&*write, say("given"), 0}
                                : TreeNode{&*write,
                                           move != expected.end() ? spoken(move->second.second)
                                                                  : std::string("?"),
                                           nodes[parent].depth + 1, parent});
            if (nodes.size() > 1) {
                nodes[parent].children.push_back(place->second);
            }
            for (const Direction direction : all_directions) {
                expected.emplace(boards.shape(boards.result(Operation::move, board, direction)),
                                 std::pair(place->second, direction));
            }
        }
        in_hand = place->second;
    }
    return nodes;
}

Sentence tree_of_boards(const Run& run, Boards& boards) {
    const std::vector<TreeNode> nodes = nodes_of(run, boards);
    if (nodes.empty()) {
        return say("The watcher did not find the given board in any variable.\n");
    }
    int deepest = 1;
    while (deepest < 20 &&
           std::ranges::count_if(
               nodes, [&](const TreeNode& node) { return node.depth <= deepest + 1; }) <
               most_lines) {
        ++deepest;
    }
    std::vector<Sentence> lines;
    add_lines(lines, nodes, nodes.front(), deepest, boards);
    lines.push_back(
        say("\nThat is {shown} of its {all} different boards. Each stands under the one that it is "
            "a move\n"
            "of. A ? marks one that is no move of an earlier board: wrong, or not finished.",
            {{"shown", lines.size()}, {"all", nodes.size()}}));
    lines.push_back(run.is_complete ? Sentence() : say("The trace was cut short."));
    return joined({joined(lines, "\n"), std::string("\n")}, "");
}

}  // namespace kit2048
