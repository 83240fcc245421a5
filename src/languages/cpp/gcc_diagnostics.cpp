#include "languages/cpp/gcc_diagnostics.hpp"

#include <algorithm>
#include <filesystem>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace kit2048 {
namespace {

using GccJson = nlohmann::json;

// Each compiled file gives a line with one array. Of a line that was cut short, the whole entries.
std::vector<GccJson> entries_in(std::string_view output) {
    std::vector<GccJson> entries;
    const auto keep = [&](int depth, GccJson::parse_event_t event, const GccJson& value) {
        if (depth == 1 && event == GccJson::parse_event_t::object_end && value.contains("kind")) {
            entries.push_back(value);
        }
        return true;
    };
    for (const std::string_view line : split(output, "\n")) {
        if (line.starts_with("[{")) {
            [[maybe_unused]] const GccJson whole = GccJson::parse(line, keep, false);
        }
    }
    return entries;
}

bool is_error_entry(const GccJson& entry) {
    return mentions(entry.value("kind", ""), "error");
}

GccJson caret_of(const GccJson& entry) {
    const GccJson locations = entry.value("locations", GccJson::array());
    return locations.empty() ? GccJson::object()
                             : locations.front().value("caret", GccJson::object());
}

std::string file_of(const GccJson& entry) {
    return std::filesystem::path(caret_of(entry).value("file", "")).lexically_normal();
}

GccRemark remark_of(const GccJson& entry, const Program& program) {
    const std::string file = file_of(entry);
    GccRemark remark{.message = entry.value("message", ""),
                     .is_in_library = file.starts_with("/usr/")};
    const GccJson caret = caret_of(entry);
    const int line = caret.value("line", 0);
    const int byte = caret.value("byte-column", 0);
    for (const auto& [source, name] : program.files) {
        const Lines lines =
            file.ends_with("given/student/" + name) ? lines_of(source.text) : Lines();
        if (line >= 1 && line <= std::ssize(lines)) {
            remark.place = {&source, line, byte > 0 ? column_at(lines[line - 1], byte - 1) : 0};
        }
    }
    return remark;
}

bool is_linkers(std::string_view output) {
    return mentions(output, "ld returned");
}

std::optional<GccDiagnostic> first_error_in_text(const Program& program) {
    const Lines lines = split(program.compilation.err, "\n");
    const auto message = after(lines, "error: ");
    if (!message || is_linkers(program.compilation.err)) {
        return std::nullopt;
    }
    // An error inside a template is traced back to the student's line before it is stated.
    Lines likeliest_first{line_with(lines, "error: "), line_with(lines, "required from here")};
    likeliest_first.insert(likeliest_first.end(), lines.begin(), lines.end());
    GccDiagnostic error{GccRemark{std::string(*message), first_place(likeliest_first, program),
                                  likeliest_first.front().starts_with("/usr/")},
                        true};
    for (const std::string_view line : lines) {
        if (const auto note = after({line}, "note: ")) {
            error.notes.push_back(
                {std::string(*note), first_place({line}, program), line.starts_with("/usr/")});
        }
    }
    return error;
}

}  // namespace

Outcome run_gcc(Sandbox& sandbox, const Flags& command, const Limits& limits) {
    // gcc holds its JSON back to the end, and writes none if it reaches the most errors. The format
    // comes first: a warning about an earlier flag would leave its prefix on every message.
    Flags for_json = command + Flags{"-fmax-errors=200"};
    for_json.insert(for_json.begin() + 1, "-fdiagnostics-format=json");
    Outcome outcome = sandbox.run({.arguments = for_json, .limits = limits});
    if (outcome.succeeded() || is_linkers(outcome.err) ||
        (outcome.ending != Ending::exited && outcome.ending != Ending::output_limit)) {
        return outcome;
    }
    const std::vector<GccJson> entries = entries_in(outcome.err);
    const auto error = std::ranges::find_if(entries, is_error_entry);
    if (error != entries.end() && mentions(file_of(*error), "given/student/")) {
        return outcome;
    }
    return sandbox.run({.arguments = command + Flags{"-fmax-errors=1"}, .limits = limits});
}

std::vector<GccDiagnostic> gcc_diagnostics(std::string_view output, const Program& program) {
    std::vector<GccDiagnostic> all;
    for (const GccJson& entry : entries_in(output)) {
        // A note is a child of what it explains, or else follows it.
        if (entry.value("kind", "") == "note" && !all.empty()) {
            all.back().notes.push_back(remark_of(entry, program));
        } else {
            all.push_back(
                {remark_of(entry, program), is_error_entry(entry), entry.value("option", "")});
        }
        for (const GccJson& child : entry.value("children", GccJson::array())) {
            all.back().notes.push_back(remark_of(child, program));
        }
    }
    return all;
}

std::optional<GccDiagnostic> first_gcc_error(const Program& program) {
    const std::vector<GccDiagnostic> all = gcc_diagnostics(program.compilation.err, program);
    const auto error = std::ranges::find_if(all, &GccDiagnostic::is_error);
    return error != all.end() ? *error : first_error_in_text(program);
}

std::string_view first_quoted(std::string_view message) {
    const std::string_view rest = after({message}, "‘").value_or("");
    return rest.substr(0, rest.find("’"));
}

}  // namespace kit2048
