#include "grading/assignment_file.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <toml++/toml.h>

#include "base/encoding.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "reference/problems/read.hpp"

namespace kit2048 {
namespace {

constexpr double most_points = 100'000;

// An error that says where it is already.
class PlacedError : public InputError {
public:
    PlacedError(const toml::source_region& place, const Sentence& cause)
        : InputError(say(
              "{file}, line {line}: {cause}",
              {{"file", printable(*place.path)}, {"line", place.begin.line}, {"cause", cause}})) {}
};

// What stands after a key. Each accessor throws an InputError if it is of another kind.
struct Value {
    std::string key;
    const toml::node& node;

    [[noreturn]] void reject(const Sentence& wanted) const {
        std::ostringstream text;
        text << toml::node_view(node);
        throw InputError(
            say("{key} must be {wanted}, not {value}",
                {{"key", key}, {"wanted", wanted}, {"value", excerpt(text.str(), 40)}}));
    }

    // Gives this value's line to any InputError.
    void read_by(const std::function<void()>& read) const {
        try {
            read();
        } catch (const PlacedError&) {
            throw;
        } catch (const InputError& error) {
            throw PlacedError(node.source(), error.sentence());
        }
    }

    std::string text() const {
        if (node.value_or(std::string()).empty()) {
            reject(say("some text in quotes"));
        }
        return node.ref<std::string>();
    }

    double number(double low, double high, const Sentence& wanted) const {
        const double found = node.value_or(std::nan(""));
        if (std::isnan(found) || found < low || found > high) {
            reject(wanted);
        }
        return found;
    }

    double points() const {
        return number(0.01, most_points, say("a number of points from 0.01 to 100000"));
    }

    double share() const { return number(0, 1, say("a share from 0 to 1, such as 0.2 for 20%")); }

    std::int64_t whole(std::int64_t low, std::int64_t high) const {
        const auto found = node.value_exact<std::int64_t>();
        if (!found || *found < low || *found > high) {
            reject(say("a whole number from {low} to {high}", {{"low", low}, {"high", high}}));
        }
        return *found;
    }

    void for_each_text(const std::function<void(const std::string&)>& read) const {
        if (!node.is_array()) {
            reject(say("a list in square brackets"));
        }
        for (const toml::node& element : *node.as_array()) {
            const Value item{key, element};
            item.read_by([&] { read(item.text()); });
        }
    }
};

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
                 points.points()});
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
        if (std::ranges::count(file.files, path.string(), &PackedFile::path) == 0) {
            file.files.push_back({path, bytes});
        }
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
        {"problem",
         [](File& file, const Value& value) {
             file.assignment.problem = &find_problem(value.text());
         }},
        {"exercises", read_exercises},
        {"points",
         [](File& file, const Value& value) {
             file.assignment.scoring.total = value.points();
             file.assignment.sets_total = true;
         }},
        {"scoring", read_scoring},
        {"late_penalty",
         [](File& file, const Value& value) {
             file.assignment.scoring.late_penalty = value.share();
         }},
        {"slip_share",
         [](File& file, const Value& value) { file.assignment.scoring.slip_share = value.share(); },
         true},
        {"gradebook_column",
         [](File& file, const Value& value) { file.assignment.gradebook_column = value.text(); }},
        {"seed", [](File& file, const Value& value) { file.seed = value.whole(0, INT64_MAX); }},
        {"time_limit",
         [](File& file, const Value& value) {
             const double seconds =
                 value.number(0.01, 3600, say("a number of seconds from 0.01 to 3600"));
             file.milliseconds = static_cast<int>(1000 * seconds);
         }},
        {"memory_limit",
         [](File& file, const Value& value) {
             file.memory_mb = static_cast<int>(value.whole(16, 65'536));
         }},
        {"languages", read_languages},
        {"extra_inputs", read_extra_inputs, true}};
    return table;
}

toml::table parsed(const std::string& text, const fs::path& path) {
    try {
        return toml::parse(text, path.string());
    } catch (const toml::parse_error& error) {
        throw PlacedError(error.source(), printable(error.description()));
    }
}

// TOML puts whatever follows [exercises] into that table, which is easily overlooked.
void check_keys(const toml::table& table) {
    for (const auto& [name, node] : table) {
        const Value value{std::string(name.str()), node};
        value.read_by([&] { find_named(keys(), &Key::name, phrase("key"), value.key); });
    }
    for (const Key& key : keys()) {
        if (const toml::node* const node = table["exercises"][key.name].node()) {
            throw PlacedError(node->source(),
                              say("{key} must stand above [exercises]", {{"key", key.name}}));
        }
    }
}

}  // namespace

AssignmentFile read_assignment(const fs::path& path) {
    AssignmentFile file{.assignment = Assignment{},
                        .files = {{path.filename(), read_file(path, 1 << 20)}}};
    const toml::table table = parsed(decode_text(file.files.front().bytes), path);
    check_keys(table);
    if (!table.contains("problem") && !table.contains("exercises")) {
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
