#include "reference/problems/problem_file.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/toml.hpp"
#include "reference/problems/problem_checks.hpp"
#include "reference/problems/words.hpp"

namespace kit2048 {
namespace {

constexpr int most_cases = 1000;
constexpr int deepest_search = 20;
constexpr int farthest_rock = 1'000'000'000;

// Text that goes into statements, inputs and terminals as it is.
std::string plain_text(const TomlValue& value, std::string_view forbidden, std::size_t longest) {
    std::string text = value.text();
    if (text != printable(text) || text.find_first_of(forbidden) != std::string::npos) {
        value.reject(say("text without control characters"));
    }
    if (text.size() > longest) {
        value.reject(say("at most {count} bytes long", {{"count", longest}}));
    }
    return text;
}

std::string one_line(const TomlValue& value) {
    return value.node.is_integer() ? std::to_string(value.node.ref<std::int64_t>())
                                   : plain_text(value, "\n\t", 200);
}

Range range_in(const TomlValue& value, int high) {
    const toml::array* const ends = value.node.as_array();
    if (ends == nullptr) {
        return {value.whole(1, high), value.whole(1, high)};
    }
    const auto end = [&](std::size_t index) {
        return TomlValue{value.key, ends->at(index)}.whole(1, high);
    };
    if (ends->size() != 2 || end(0) > end(1)) {
        value.reject(say("one number, or a range with the smaller end first, such as [2, 8]"));
    }
    return {end(0), end(1)};
}

NamedPath path_in(const TomlValue& value) {
    if (value.text().starts_with('/')) {  // So that the files can be moved, or packed, together.
        value.reject(say("a path from this file's folder"));
    }
    return {plain_text(value, "\n\t", 4096), static_cast<int>(value.node.source().begin.line)};
}

void read_merge(ProblemFile& file, const TomlValue& value) {
    if (value.text() != "double" && value.text() != "fibonacci") {
        value.reject(say("'double' or 'fibonacci'"));
    }
    file.problem.rules.merge = value.text() == "double" ? Merge::doubling : Merge::fibonacci;
    file.problem.largest_tile = file.problem.rules.tiles_up_to(largest_input_tile).back();
}

// Under Fibonacci's rule, 1000 is as good a bound as 987.
void read_largest_tile(ProblemFile& file, const TomlValue& value) {
    const int bound = value.whole(4, largest_readable_tile);
    file.problem.largest_tile = file.problem.rules.tiles_up_to(bound).back();
    if (file.problem.rules.merge == Merge::doubling && file.problem.largest_tile != bound) {
        value.reject(say("a power of two"));
    }
}

void read_rock(ProblemFile& file, const TomlValue& value) {
    const int rock = value.whole(-farthest_rock, farthest_rock);
    if (rock == 0 || file.problem.rules.is_tile(rock)) {
        value.reject(say("a number that is neither a tile nor 0, such as -1"));
    }
    file.problem.rules.rock = rock;
}

void read_directions(ProblemFile& file, const TomlValue& value) {
    const toml::array* const words = value.node.as_array();
    std::set<std::string> different;
    for (std::size_t i = 0; words != nullptr && words->size() == 4 && i < 4; ++i) {
        const std::string word = one_line({value.key, words->at(i)});
        if (is_one_word(word)) {
            different.insert(file.problem.directions.at(i) = word);
        }
    }
    if (different.size() != 4) {
        value.reject(say("four different words, for left, up, right and down in that order"));
    }
}

Judge judge_named(const std::string& name) {
    const std::vector<Judge> known{{.name = "Baekjoon",
                                    .java_class = "Main",
                                    .refuses_java_package = true,
                                    .java_properties = {"ONLINE_JUDGE=1", "BOJ=1"}},
                                   {.name = "SW Expert Academy",
                                    .java_class = "Solution",
                                    .refuses_java_package = true,
                                    .doubtful_python_imports = {"sys"}},
                                   {.name = "Kattis", .sets_no_java_properties = true}};
    const auto found = std::ranges::find(known, name, &Judge::name);
    return found != known.end() ? *found : Judge{name};
}

struct ProblemKey {
    std::string name;
    void (*read)(ProblemFile&, const TomlValue&);
    const char* example = nullptr;  // Of a key that every file must have.
};

// In the order in which they are read: a key may depend on those above it.
const std::vector<ProblemKey>& problem_keys() {
    using File = ProblemFile;
    using Value = const TomlValue&;
    using enum Datum;
    static const std::vector<ProblemKey> table{
        {"title", [](File& file, Value value) { file.problem.title = one_line(value); },
         "\"Three moves\""},
        {"statement", [](File& file, Value value) { file.statement = path_in(value); }},
        {"solution", [](File& file, Value value) { file.solution = path_in(value); }},
        {"alias", [](File& file, Value value) { file.problem.alias = one_line(value); }},
        {"judge",
         [](File& file, Value value) { file.problem.judge = judge_named(one_line(value)); }},
        {"number", [](File& file, Value value) { file.problem.number = one_line(value); }},
        {"rows",
         [](File& file, Value value) {
             file.problem.rows = range_in(value, widest_readable_board);
         },
         "[2, 8]"},
        {"columns",
         [](File& file, Value value) {
             file.problem.columns = range_in(value, widest_readable_board);
         }},
        {"merge", read_merge},
        {"largest_tile", read_largest_tile},
        {"rock", read_rock},
        {"cases", [](File& file, Value value) { file.problem.cases = value.whole(1, most_cases); }},
        {"search",
         [](File& file, Value value) { file.problem.search = value.whole(1, deepest_search); }},
        {"moves",
         [](File& file, Value value) { file.problem.moves = range_in(value, longest_sequence); }},
        {"directions", read_directions},
        {"input",
         [](File& file, Value value) {
             file.problem.input = parse_pattern(plain_text(value, "", 500),
                                                {size, rows, columns, board, count, moves});
         },
         R"("{size} {moves}\n{board}")"},
        {"output",
         [](File& file, Value value) {
             file.problem.output =
                 parse_pattern(plain_text(value, "", 500), {case_number, board, largest, score});
         },
         "\"{board}\""}};
    return table;
}

std::string range_text(const Range& range) {
    const std::string min = std::to_string(range.min);
    return range.is_fixed() ? min : '[' + min + ", " + std::to_string(range.max) + ']';
}

}  // namespace

ProblemFile parse_problem(std::string_view text, const std::string& file) {
    const toml::table table = parse_toml(text, file);
    refuse_other_keys(table, problem_keys());
    ProblemFile parsed{{printable(std::filesystem::path(file).stem().string())}};
    for (const auto& [name, read, example] : problem_keys()) {
        if (const toml::node* const node = table.get(name)) {
            const TomlValue value{name, *node};
            value.read_by([&, reader = read] { reader(parsed, value); });
        } else if (example != nullptr) {
            throw InputError(
                say("{file} must set {key}, as in {key} = {example}",
                    {{"file", printable(file)}, {"key", name}, {"example", std::string(example)}}));
        }
    }
    for (const std::string key : {"moves", "directions"}) {
        if (parsed.problem.search && table.contains(key)) {
            throw PlacedError(
                table.at(key).source(),
                say("{key} does not go with search, whose input gives no moves", {{"key", key}}));
        }
    }
    if (const auto flaw = flaw_in(parsed.problem)) {
        throw PlacedError(table.at(flaw->key).source(), flaw->cause);
    }
    return parsed;
}

std::string problem_text(const Problem& problem) {
    std::string text;
    const auto add = [&](const char* key, bool is_set, const std::string& value) {
        text += is_set ? key + (" = " + value) + '\n' : "";
    };
    std::string directions;
    for (const std::string& word : problem.directions) {
        directions += (directions.empty() ? "[" : ", ") + toml_string(word);
    }
    add("title", true, toml_string(problem.title));
    add("judge", !problem.judge.name.empty(), toml_string(problem.judge.name));
    add("number", !problem.number.empty(), toml_string(problem.number));
    add("rows", true, range_text(problem.rows));
    add("columns", problem.columns.has_value(), range_text(problem.column_range()));
    add("merge", problem.rules.merge == Merge::fibonacci, "\"fibonacci\"");
    add("largest_tile", true, std::to_string(std::max(problem.largest_tile, 4)));
    add("rock", problem.rules.rock.has_value(), std::to_string(problem.rules.rock.value_or(0)));
    add("cases", problem.cases.has_value(), std::to_string(problem.most_cases()));
    add("search", problem.search.has_value(), std::to_string(problem.search.value_or(0)));
    add("moves", !problem.search, range_text(problem.moves));
    add("directions", !problem.search, directions + ']');
    add("input", true, toml_string(pattern_text(problem.input)));
    add("output", true, toml_string(pattern_text(problem.output)));
    return text;
}

}  // namespace kit2048
