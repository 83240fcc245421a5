#include "languages/bench.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/java/language.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

Outline java_statements(Sandbox& sandbox, const Source& source) {
    std::vector<std::string> command = java_tool(sandbox, "Outline");
    command.push_back(sandbox.put("bench/Outlined.java", source.text));
    return read_outline(sandbox.run({.arguments = command, .limits = compiler_limits}).out,
                        source.text.size());
}

// Only the one file is compiled, against the classes of the plain build.
std::optional<Job> build_java_bench(Sandbox& sandbox, const Program& plain, std::size_t file,
                                    const Outline& outline, std::vector<Switch>& switches) {
    const auto& [source, name] = plain.files[file];
    const std::string switched = Sandbox::made("switched");
    const std::string tools = put_java_tools(sandbox);
    std::vector<std::string> command = java_tool(sandbox, "Compiler");
    command.insert(command.begin() + 1,
                   "-Dkit2048.against=" + tools + ":" + Sandbox::made("classes"));
    command.insert(command.end(), {switched, Sandbox::given("bench/" + name)});
    const auto compile = [&](const std::string& text) {
        sandbox.put("bench/" + name, replace_all(text, "System.exit(", "kit2048.Bench.exit("));
        return sandbox.run({.arguments = command, .limits = compiler_limits});
    };
    Job job = plain.job;
    std::vector<std::string>& arguments = job.arguments;
    arguments.insert(std::ranges::find(arguments, "-cp") + 1, {tools, "kit2048.Bench", switched});
    arguments.insert(arguments.begin() + 1, "-XX:TieredStopAtLevel=1");
    return compile_switched(source, plain.language->syntax, outline, switches,
                            {"", "kit2048.Bench.", "{} ? ({}) :", true}, name, compile)
               ? std::optional(job)
               : std::nullopt;
}

}  // namespace

const Bench& java_bench() {
    constexpr std::string_view deep_copy =
        "java.util.Arrays.stream($t).map(int[]::clone).toArray(int[][]::new)";
    static const Bench bench{
        .outline = java_statements,
        .build = build_java_bench,
        .rewrites = {{"$a == $b", "$a.equals($b)", 0},
                     {"$a != $b", "!$a.equals($b)", 0},
                     {"^ $r = $$ ;", "$r = Math.max($r, $$);", 2},
                     {"$t", deep_copy, 1, Topic::state},
                     {"$t", "$t.clone()", 1, Topic::state},
                     {"= $a ;", "= $a.clone();", 2, Topic::state},
                     {"$n . clone ( )",
                      "java.util.Arrays.stream($n).map(int[]::clone).toArray(int[][]::new)", 0,
                      Topic::state},
                     {"write ( $$ )", "write(String.valueOf($$))", 0, Topic::input_output},
                     {"( $s + $a + $s +", R"(("" +)", 3, Topic::input_output, fewer_words},
                     {"( $s +", R"(("" +)", 3, Topic::input_output, fewer_words},
                     {"Integer . parseInt ( $$ )", "1", 3, Topic::input_output, one_case},
                     {"$n . nextInt ( )", "1", 3, Topic::input_output, one_case}},
        .clearings = {"for (boolean[] marks : $a) java.util.Arrays.fill(marks, false);",
                      "java.util.Arrays.fill($a, false);"},
        .backups = {{"int[][] savedBoard = "
                     "java.util.Arrays.stream($a).map(int[]::clone).toArray(int[][]::new);",
                     "System.arraycopy(savedBoard, 0, $a, 0, savedBoard.length);"}},
        .truth_values = {"false", "true"},
        .printing_words = {"print", "println", "printf", "write"},
        .reading_words = {"in", "readLine", "nextToken", "nextInt", "nextLine", "next"},
        .nanoseconds_a_run = 3'000'000,
        .nanoseconds_a_step = 150};
    return bench;
}

}  // namespace kit2048
