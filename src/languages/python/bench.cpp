#include "languages/bench.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "languages/language.hpp"
#include "languages/python/scripts.hpp"

namespace kit2048 {
namespace {

Outline python_statements(Sandbox& sandbox, const Source& source) {
    const std::vector<std::string> command{path_of(python_language().tools.front()), "-S",
                                           put_python_script(sandbox, "outline.py"),
                                           sandbox.put("scripts/source.py", source.text)};
    return read_outline(sandbox.run({.arguments = command, .limits = compiler_limits}).out,
                        source.text.size());
}

// The script builds the switches into the syntax tree when it first starts.
std::optional<Job> build_python_bench(Sandbox& sandbox, const Program& plain, std::size_t file,
                                      const Outline& /*outline*/, std::vector<Switch>& switches) {
    constexpr std::array places{"instead", "before", "after"};
    nlohmann::json request{{"file", Sandbox::given("student/" + plain.files[file].name_inside)},
                           {"switches", nlohmann::json::array()}};
    for (const Switch& each : switches) {
        const bool is_expression = each.node->part == Part::expression;
        request["switches"].push_back(
            {{"begin", each.node->begin},
             {"where", is_expression ? "expression" : places.at(static_cast<int>(each.where))},
             {"texts", each.texts}});
    }
    request["cache"] = Sandbox::made(fingerprint(plain.files[file].source.text + request.dump()));
    sandbox.put("scripts/source.py", plain.files[file].source.text);
    sandbox.put("scripts/switches.json", request.dump());
    return under_python_script(sandbox, plain.job, "bench.py");
}

}  // namespace

const Bench& python_bench() {
    static const Bench bench{
        .outline = python_statements,
        .build = build_python_bench,
        .rewrites = {{"and", "or", 1},
                     {"or", "and", 1},
                     {"is", "==", 0},
                     {"not $a", "$a", 1},
                     {"True", "False", 1},
                     {"False", "True", 1},
                     {"^ $a == $$ ;", "$a = $$", 0},
                     {"^ $r = $$ ;", "$r = max($r, $$)", 2},
                     {"max ( max ( $n ) )", "max(map(max, $n))", 0},
                     {"print ( $n [ $0 ] )", "print(max($n))", 1},
                     {"$t", "[row[:] for row in $t]", 1, Topic::state},
                     {"$n [ : ]", "[row[:] for row in $n]", 0, Topic::state},
                     {"$n . copy ( )", "[row[:] for row in $n]", 0, Topic::state},
                     {"list ( $n )", "[row[:] for row in $n]", 0, Topic::state},
                     {"copy . copy", "copy.deepcopy", 0, Topic::state},
                     {"[ [ $$ ] * $a ] * $b", "[[$$] * $a for _ in range($b)]", 0, Topic::state},
                     {"[ : : - 1 ]", "", 2},
                     {"input ( $$ )", "input()", 3, Topic::input_output, fewer_words},
                     {"( $s ,", "(", 3, Topic::input_output, fewer_words},
                     {"int ( $$ )", "1", 3, Topic::input_output, one_case},
                     {"pop ( )", "pop(0)", 1},
                     {"pop ( 0 )", "pop()", 1}},
        .clearings = {"for marks in $a: marks[:] = [False] * len(marks)"},
        .backups = {{"saved_board = [row[:] for row in $a]", "$a[:] = saved_board"}},
        .truth_values = {"False", "True"},
        .largest_in_table = "max(map(max, $a))",
        .printing_words = {"print", "pprint", "write"},
        .reading_words = {"input", "stdin", "open", "fileinput", "read", "readline"},
        .nanoseconds_a_run = 2'500'000,
        .nanoseconds_a_step = 600};
    return bench;
}

}  // namespace kit2048
