#include "watch/trace/trace.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace kit2048 {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::size_t deepest_stack = 200;
constexpr std::size_t most_grids_in_view = 60;

Line numbers_in(const Words& words, std::size_t first) {
    Line numbers(words.size() - std::min(first, words.size()));
    std::transform(words.end() - std::ssize(numbers), words.end(), numbers.begin(),
                   [](std::string_view word) { return to_int(word).value_or(-1); });
    return numbers;
}

// From the words of a `grid` line, without the first `margin` rows and columns if it has room.
std::optional<Board> board_in(const Words& words, int size, int margin) {
    const Line numbers = numbers_in(words, 3);
    if (numbers.size() < 2 || std::min(numbers[0], numbers[1]) < size ||
        std::ssize(numbers) != 2 + static_cast<long long>(numbers[0]) * numbers[1]) {
        return std::nullopt;
    }
    const int top = std::min(margin, numbers[0] - size);
    const int left = std::min(margin, numbers[1] - size);
    Board board(size);
    for (int cell = 0; cell < size * size; ++cell) {
        board.at(cell / size, cell % size) =
            numbers[2 + (top + cell / size) * numbers[1] + left + cell % size];
    }
    return board;
}

// 1 if the program counts rows from 1. Nothing if no grid ever is the input.
std::optional<int> margin_in(const Words& lines, Boards& boards, BoardId input) {
    for (const std::string_view line : lines) {
        for (int margin = 0; margin < 2 && line.starts_with("grid "); ++margin) {
            const auto board = board_in(split(line), boards[input].size(), margin);
            if (board &&
                (*board == boards[input] ||
                 (sum_of_tiles(*board) == sum_of_tiles(boards[input]) && board->size() > 2 &&
                  boards.shape(boards.id_of(*board)) == boards.shape(input)))) {
                return margin;
            }
        }
    }
    return std::nullopt;
}

struct Reader {
    Recording& recording;
    Run& run;
    std::optional<int> margin;
    std::vector<std::pair<Frame*, View>> stack{};
    View globals{};
    int line = 0;
    int moment = 0;
    View* awaits_values = nullptr;  // The `before` or `after` of the latest call or return.
    bool is_returning = false;

    // The values after a call or a return belong to it.
    void settle() {
        if (awaits_values != nullptr) {
            *awaits_values = globals;
            awaits_values->insert(stack.back().second.begin(), stack.back().second.end());
            awaits_values = nullptr;
        }
        if (std::exchange(is_returning, false)) {
            line = stack.back().first->called_at;
            stack.pop_back();
        }
    }

    void call(const Words& words) {
        const Function function{excerpt(words[1], 100), to_int(words[2]).value_or(0),
                                excerpt(words[3], 60)};
        Frame* const caller = stack.empty() ? nullptr : stack.back().first;
        Frame& frame = recording.frames.emplace_back(
            Frame{&*recording.functions.insert(function).first, caller, line,
                  static_cast<int>(recording.runs.size()) - 1});
        for (std::size_t i = 4; i < std::min<std::size_t>(words.size(), 12); ++i) {
            const std::size_t sign = std::min(words[i].find('='), words[i].size() - 1);
            frame.arguments.emplace_back(excerpt(words[i].substr(0, sign), 30),
                                         excerpt(words[i].substr(sign + 1), 30));
        }
        if (caller != nullptr) {
            caller->calls.push_back(&frame);
        }
        frame.entered = ++moment;
        line = function.line;
        stack.emplace_back(&frame, View());
        awaits_values = &frame.before;
    }

    void value(const Words& words) {
        std::string name = excerpt(words[2], 60);
        int layer = 0;
        if (const std::size_t open = name.find('['), close = name.find(']');
            open < close && close != std::string::npos) {
            layer = to_int(name.substr(open + 1, close - open - 1)).value_or(0);
            name.erase(open + 1, close - open - 1);
        }
        using enum Variable::Scope;
        const auto scope = words[1] == "global"                                 ? global
                           : words[1] == "local" && !name.starts_with("return") ? local
                                                                                : argument;
        Write write{stack.back().first, line, moment,
                    &*recording.variables.insert({name, scope}).first};
        write.is_given = awaits_values == &write.frame->before;
        if (words[0] == "list") {
            write.list = numbers_in(words, 3);
        } else if (words[0] == "number") {
            write.number = to_int(words.back());
        } else if (const auto board =
                       margin ? board_in(words, recording.boards[run.input].size(), *margin)
                              : std::nullopt) {
            write.grid = recording.boards.id_of(*board);
            View& view = scope == global ? globals : stack.back().second;
            if (view.size() < most_grids_in_view || view.contains({write.variable, layer})) {
                view[{write.variable, layer}] = *write.grid;
            }
        }
        run.writes.push_back(std::move(write));
    }

    // Returns whether to read on.
    bool take(const Words& words) {
        const std::string_view kind = words.empty() ? "" : words.front();
        if ((kind == "grid" || kind == "list" || kind == "number") && words.size() >= 3 &&
            !stack.empty()) {
            value(words);
            return true;
        }
        settle();
        if (kind == "call" && words.size() >= 4 && stack.size() < deepest_stack) {
            call(words);
        } else if (kind == "at" && words.size() == 3) {
            line = to_int(words[2]).value_or(0);
        } else if (kind == "return" && !stack.empty()) {
            stack.back().first->left = ++moment;
            awaits_values = &stack.back().first->after;
            is_returning = true;
        } else if (kind == "detail") {
            run.first_in_detail = run.writes.size();
        } else {
            run.is_complete = kind == "end";
            return false;
        }
        return true;
    }
};

}  // namespace

std::string name_in_trace(const std::string& path) {
    return replace_all(path.substr(path.rfind('/') + 1), " ", "_");
}

int add_run(Recording& recording, std::string_view trace, const Board& input) {
    const Words lines = lines_of(trace.substr(0, trace.rfind('\n') + 1));
    Run& run = recording.runs.emplace_back(Run{recording.boards.id_of(input)});
    Reader reader{recording, run, margin_in(lines, recording.boards, run.input)};
    run.has_held_input = reader.margin.has_value();
    for (std::size_t i = 0; i < lines.size() && reader.take(split(lines[i], " ")); ++i) {
    }
    return static_cast<int>(recording.runs.size()) - 1;
}

const Write* first_change(const Recording& recording, int run) {
    const std::vector<Write>& writes = recording.runs[run].writes;
    const BoardId input = recording.runs[run].input;
    const auto changed = std::find_if(
        std::ranges::find(writes, input, &Write::grid), writes.end(), [&](const Write& write) {
            return write.grid && *write.grid != input && recording.boards.has_tiles(*write.grid);
        });
    return changed != writes.end() ? &*changed : nullptr;
}

bool is_within(const Frame* frame, const Frame* outer) {
    while (frame != nullptr && frame != outer) {
        frame = frame->caller;
    }
    return frame != nullptr;
}

}  // namespace kit2048
