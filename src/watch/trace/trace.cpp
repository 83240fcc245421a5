#include "watch/trace/trace.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "watch/scene.hpp"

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

Board list_in(const Words& words, int size, int margin) {
    const Line numbers = numbers_in(words, 3);
    const int first = std::ssize(numbers) > size ? margin : 0;
    Board board(size);
    for (int column = 0; column < std::min<long>(size, std::ssize(numbers)); ++column) {
        board.at(0, column) = numbers[first + column];
    }
    return board;
}

std::optional<int> margin_in(const Words& lines, Boards& boards, BoardId input) {
    for (const std::string_view line : lines) {
        for (int margin = 0; margin < 2 && line.starts_with("grid "); ++margin) {
            const auto board = board_in(split(line), boards[input].size(), margin);
            if (board && sum_of_tiles(*board) == sum_of_tiles(boards[input]) &&
                boards.shape(boards.id_of(*board)) == boards.shape(input)) {
                return margin;
            }
        }
    }
    return std::nullopt;
}

Variable::Scope scope_of(std::string_view word, std::string_view name) {
    using enum Variable::Scope;
    if (word != "local") {
        return word == "global" ? global : argument;
    }
    return name.substr(0, name.find_first_of(".-[")) == "return" ? result : local;
}

struct Reader {
    struct OpenCall {
        Frame* frame;
        View view{};
        std::map<const Function*, int> calls{};
    };

    Recording& recording;
    Run& run;
    std::vector<OpenCall> stack{};
    View globals{};
    int line = 0;
    int moment = 0;
    View* awaits_values = nullptr;  // The `before` or `after` of the latest call or return.
    bool is_returning = false;

    // The values after a call or a return belong to it.
    void settle() {
        if (awaits_values != nullptr) {
            *awaits_values = globals;
            awaits_values->insert(stack.back().view.begin(), stack.back().view.end());
            awaits_values = nullptr;
        }
        if (std::exchange(is_returning, false)) {
            line = stack.back().frame->called_at;
            stack.pop_back();
        }
    }

    void call(const Words& words) {
        const Function* const function =
            &*recording.functions
                  .insert(
                      {excerpt(words[1], 100), to_int(words[2]).value_or(0), excerpt(words[3], 60)})
                  .first;
        Frame& frame = recording.frames.emplace_back(
            Frame{function, stack.empty() ? nullptr : stack.back().frame, line,
                  static_cast<int>(recording.runs.size()) - 1,
                  stack.empty() ? 0 : stack.back().calls[function]++});
        for (std::size_t i = 4; i < std::min<std::size_t>(words.size(), 12); ++i) {
            const std::size_t sign = std::min(words[i].find('='), words[i].size() - 1);
            frame.arguments.emplace_back(excerpt(words[i].substr(0, sign), 30),
                                         excerpt(words[i].substr(sign + 1), 30));
        }
        frame.entered = ++moment;
        line = function->line;
        stack.push_back({&frame});
        awaits_values = &frame.before;
    }

    void value(const Words& words) {
        const int size = run.item.board.size();
        const bool is_list = words[0] == "list";
        const auto board = is_list ? list_in(words, size, *recording.margin)
                                   : board_in(words, size, *recording.margin);
        if (!board) {
            return;
        }
        std::string name = excerpt(words[2], 60);
        int layer = 0;
        if (const std::size_t open = name.find('['), close = name.find(']');
            open < close && close != std::string::npos) {
            layer = to_int(name.substr(open + 1, close - open - 1)).value_or(0);
            name.erase(open + 1, close - open - 1);
        }
        const Variable* const variable =
            &*recording.variables.insert({name, scope_of(words[1], name), is_list}).first;
        const BoardId id = recording.boards.id_of(*board);
        View& view = variable->scope == Variable::Scope::global ? globals : stack.back().view;
        if (view.size() < most_grids_in_view || view.contains({variable, layer})) {
            view[{variable, layer}] = id;
        }
        if (!is_list && recording.boards.tile_count(id) > 0) {
            run.writes.push_back({stack.back().frame, line, moment, variable, id});
        }
    }

    // Returns whether to read on.
    bool take(const Words& words) {
        const std::string_view kind = words.empty() ? "" : words.front();
        if ((kind == "grid" || kind == "list") && words.size() >= 3 && !stack.empty()) {
            if (recording.margin) {
                value(words);
            }
            return true;
        }
        settle();
        if (kind == "call" && words.size() >= 4 && stack.size() < deepest_stack) {
            call(words);
        } else if (kind == "at" && words.size() == 3) {
            line = to_int(words[2]).value_or(0);
        } else if (kind == "return" && !stack.empty()) {
            stack.back().frame->left = ++moment;
            awaits_values = &stack.back().frame->after;
            is_returning = true;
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

const Run& add_run(Recording& recording, std::string_view trace, const Case& item) {
    const Words lines = lines_of(trace.substr(0, trace.rfind('\n') + 1));
    Run& run = recording.runs.emplace_back(Run{item, recording.boards.id_of(item.board)});
    if (recording.runs.size() == 1) {
        recording.margin = margin_in(lines, recording.boards, run.input);
    }
    Reader reader{recording, run};
    for (std::size_t i = 0; i < lines.size() && reader.take(split(lines[i], " ")); ++i) {
    }
    return run;
}

std::map<Function, std::set<Function>> callees_in(const Recording& recording) {
    std::set<std::pair<const Function*, const Function*>> pairs;
    for (const Frame& frame : recording.frames) {
        for (const Frame* outer = frame.caller; outer != nullptr; outer = outer->caller) {
            pairs.emplace(outer->function, frame.function);
        }
    }
    std::map<Function, std::set<Function>> callees;
    for (const Function& function : recording.functions) {
        callees[function];
    }
    for (const auto& [outer, inner] : pairs) {
        callees[*outer].insert(*inner);
    }
    return callees;
}

std::string call_text(const Frame& frame) {
    std::string arguments;
    for (const auto& [name, value] : frame.arguments) {
        arguments.append(arguments.empty() ? "" : ", ").append(name).append("=").append(value);
    }
    const Function& function = *frame.function;
    return function.name == top_level ? function.file : function.name + "(" + arguments + ")";
}

std::string name_of(const Variable& variable) {
    return replace_all(variable.name, "[]", "");
}

}  // namespace kit2048
