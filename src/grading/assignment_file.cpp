#include "grading/assignment_file.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/toml.hpp"
#include "grading/command.hpp"
#include "grading/function.hpp"
#include "reference/problems/read.hpp"

namespace kit2048 {
namespace {

constexpr double most_points = 100'000;

using Value = TomlValue;

double points_in(const Value& value) {
    return value.number(0.01, most_points, say("a number of points from 0.01 to 100000"));
}

double share_in(const Value& value) {
    return value.number(0, 1, say("a share from 0 to 1, such as 0.2 for 20%"));
}

void read_problem_key(AssignmentFile& file, const Value& value) {
    file.has_absolute_path = fs::path(value.text()).is_absolute();
    const Problem& problem =
        named_problem(value.text(), file.solution_options, file.files.front().parent_path());
    file.assignment.problem = &problem;
    std::ranges::copy(files_of(problem), std::back_inserter(file.files));
}

// In the order of the course, however they were listed.
void read_exercises(AssignmentFile& file, const Value& value) {
    const toml::table* const table = value.node.as_table();
    if (file.assignment.problem != nullptr) {
        throw InputError(say("an assignment has a problem or exercises, but not both"));
    }
    if (table == nullptr || table->empty()) {
        value.reject(say("a table of exercises with their points, such as { merge_line = 10 }"));
    }
    for (const auto& [name, node] : *table) {
        const Value points{std::string(name.str()), node};
        points.read_by([&] {
            file.assignment.exercises.push_back(
                {&find_named(exercises(), &Exercise::name, phrase("exercise"), points.key),
                 points_in(points)});
        });
    }
    std::ranges::sort(file.assignment.exercises, {}, &SetExercise::exercise);
    file.assignment.scoring.total = 0;
    for (const SetExercise& set : file.assignment.exercises) {
        file.assignment.scoring.total += set.points;
    }
}

void read_scoring(AssignmentFile& file, const Value& value) {
    if (value.text() != "partial" && value.text() != "all_or_nothing") {
        value.reject(say("'partial' or 'all_or_nothing'"));
    }
    file.assignment.scoring.all_or_nothing = value.text() == "all_or_nothing";
}

void read_languages(AssignmentFile& file, const Value& value) {
    std::vector<std::string> names;
    value.for_each_text([&](const std::string& name) {
        names.push_back(lower_case(name));
        if (std::ranges::none_of(languages(), [&](const Language* language) {
                return lower_case(language->name) == names.back();
            })) {
            throw InputError(say("the language must be {languages}, not {name}",
                                 {{"languages", any_language()}, {"name", in_quotes(name)}}));
        }
    });
    if (names.empty()) {
        value.reject(say("a list of at least one language"));
    }
    std::erase_if(file.assignment.languages, [&](const Language* language) {
        return std::ranges::count(names, lower_case(language->name)) == 0;
    });
}

void read_extra_inputs(AssignmentFile& file, const Value& value) {
    if (!file.assignment.function.empty() && file.assignment.problem->moves.max > 1) {
        throw InputError(say("a function makes one move, so it cannot take the inputs of {problem}",
                             {{"problem", file.assignment.problem->id}}));
    }
    const Problem& problem = *file.assignment.problem;
    const fs::path folder = fs::path(*value.node.source().path).parent_path();
    value.for_each_text([&](const std::string& name) {
        // So that the folder can be kept, or packed for Gradescope, as a whole.
        const fs::path path = fs::path(name).lexically_normal();
        if (path.is_absolute() || *path.begin() == "..") {
            throw InputError(say("{name} must be a path inside the assignment file's folder",
                                 {{"name", in_quotes(name)}}));
        }
        const std::string bytes = read_file(folder / path, 16 << 20);
        file.extra_inputs.push_back(read_input(problem, decode_text(bytes), printable(name)));
        if (!is_legal(problem, file.extra_inputs.back())) {
            throw InputError(
                say("{name} is outside the limits of {problem}, so a correct program may fail it. "
                    "kit2048 validate says where.",
                    {{"name", in_quotes(name)}, {"problem", problem.id}}));
        }
        file.files.push_back(folder / path);
    });
}

struct Key {
    std::string name;
    void (*read)(AssignmentFile&, const Value&);
    bool needs_problem = false;
};

// In the order in which they are read: a key may depend on those above it.
const std::vector<Key>& keys() {
    using File = AssignmentFile;
    static const std::vector<Key> table{
        {"problem", read_problem_key},
        {"function",
         [](File& file, const Value& value) {
             Assignment& assignment = file.assignment;
             assignment.problem = assignment.problem != nullptr ? assignment.problem : &real_game();
             assignment.function = function_names(value.text(), *assignment.problem);
         }},
        {"exercises", read_exercises},
        {"command",
         [](File& file, const Value& value) {
             if (!file.assignment.function.empty()) {
                 throw InputError(say("a function and a command do not go together"));
             }
             file.assignment.command = command_words(value.text());
         },
         true},
        {"points",
         [](File& file, const Value& value) {
             file.assignment.scoring.total = points_in(value);
             file.assignment.sets_total = true;
         }},
        {"scoring", read_scoring},
        {"late_penalty",
         [](File& file, const Value& value) {
             file.assignment.scoring.late_penalty = share_in(value);
         }},
        {"slip_share",
         [](File& file, const Value& value) {
             file.assignment.scoring.slip_share = share_in(value);
         },
         true},
        {"gradebook_column",
         [](File& file, const Value& value) { file.assignment.gradebook_column = value.text(); }},
        {"seed", [](File& file,
                    const Value& value) { file.seed = value.whole<std::int64_t>(0, INT64_MAX); }},
        {"time_limit",
         [](File& file, const Value& value) {
             const double seconds =
                 value.number(0.01, 3600, say("a number of seconds from 0.01 to 3600"));
             file.milliseconds = static_cast<int>(1000 * seconds);
         }},
        {"memory_limit",
         [](File& file, const Value& value) { file.memory_mb = value.whole(16, 65'536); }},
        {"languages", read_languages},
        {"extra_inputs", read_extra_inputs, true}};
    return table;
}

// TOML puts whatever follows [exercises] into that table, which is easily overlooked.
void check_keys(const toml::table& table) {
    refuse_other_keys(table, keys());
    for (const Key& key : keys()) {
        if (const toml::node* const node = table["exercises"][key.name].node()) {
            throw PlacedError(node->source(),
                              say("{key} must stand above [exercises]", {{"key", key.name}}));
        }
    }
}

}  // namespace

AssignmentFile read_assignment(const fs::path& path, const SolutionOptions& options) {
    AssignmentFile file{.assignment = Assignment{}, .files = {path}, .solution_options = options};
    const toml::table table = parse_toml(decode_text(read_file(path, 1 << 20)), path.string());
    check_keys(table);
    if (!table.contains("problem") && !table.contains("function") && !table.contains("exercises")) {
        throw InputError(
            say("{file} must set a problem, as in problem = \"boj12100\", or [exercises]",
                {{"file", path.string()}}));
    }
    for (const Key& key : keys()) {
        if (const toml::node* const node = table.get(key.name)) {
            if (key.needs_problem && file.assignment.problem == nullptr) {
                throw PlacedError(node->source(), say("{key} is for a problem, not for exercises",
                                                      {{"key", key.name}}));
            }
            const Value value{key.name, *node};
            value.read_by([&] { key.read(file, value); });
        }
    }
    return file;
}

}  // namespace kit2048
