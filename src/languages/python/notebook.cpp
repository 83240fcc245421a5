#include "languages/python/notebook.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

using nlohmann::json;

// These only measure or silence the Python that they are given.
bool runs_its_python(std::string_view magic) {
    return magic == "time" || magic == "timeit" || magic == "prun" || magic == "capture";
}

// `!ls`, `%cd hw`, `len?`, `pip install numpy` and `files = !ls` mean something to IPython alone.
bool is_for_ipython(std::string_view code) {
    const std::vector<std::string_view> words = split(code);
    const auto is_escaped = [](std::string_view word) {
        return word.find_first_of("!%?") == 0 && !word.starts_with("!=");
    };
    if (words.size() > 2 && ((words[1] == "=" && is_escaped(words[2])) ||
                             (words[0] == "pip" && words[1] == "install"))) {
        return true;
    }
    return !words.empty() &&
           (is_escaped(words[0]) || (words.size() == 1 && words[0].ends_with('?')));
}

// A statement must stay in its place, since it may be all of a block.
std::string plain_python_for(std::string_view line) {
    const std::string_view indent = line.substr(0, line.find_first_not_of(" \t"));
    const std::vector<std::string_view> words = split(line);
    if (words.size() > 1 && words[0] == "%time") {
        return fmt::format("{}{}", indent, line.substr(words[1].data() - line.data()));
    }
    return fmt::format("{}pass  # {}", indent, line.substr(indent.size()));
}

std::string python_of_cell(const std::string& cell) {
    const std::string blanked = without_comments(cell, python_language().syntax, false);
    std::string python;
    std::ptrdiff_t open_brackets = 0;
    bool is_continued = false;
    for (const std::string_view line : lines_of(cell)) {
        const std::string_view code =
            std::string_view(blanked).substr(line.data() - cell.data(), line.size());
        // Inside a statement, a line may well start with % or !=.
        if (open_brackets <= 0 && !is_continued && is_for_ipython(code)) {
            python += plain_python_for(line) + "\n";
            continue;
        }
        for (const char* pair : {"()", "[]", "{}"}) {
            open_brackets += std::ranges::count(code, pair[0]) - std::ranges::count(code, pair[1]);
        }
        is_continued = code.ends_with('\\');
        python.append(line).append("\n");
    }
    return python;
}

std::string text_of_cell(const json& cell) {
    std::string text;
    for (const json& line : cell.at("source")) {  // A lone string counts as its only item.
        text += line.get<std::string>();
    }
    return decode_text(text);
}

void require_python(const json& notebook) {
    for (const char* field : {"/metadata/kernelspec/language", "/metadata/language_info/name"}) {
        const std::string language = notebook.value(json::json_pointer(field), "python");
        if (!lower_case(language).starts_with("python")) {
            throw InputError(say("it is a notebook in {language}, and not in Python",
                                 {{"language", excerpt(language, 40)}}));
        }
    }
}

std::string script_name(const std::string& name) {
    const fs::path path = name;
    const std::string file = path.filename();
    const std::size_t ending = std::min(lower_case(file).find(".ipynb"), file.rfind('.'));
    return path.parent_path() / (file.substr(0, ending) + ".py");
}

std::vector<Source> sources_in_cells(const json& cells, const std::string& name) {
    std::string script;
    std::map<std::string, std::string> written;
    int number = 0;
    for (const json& cell : cells) {
        ++number;
        const std::string text = cell.at("cell_type") == "code" ? text_of_cell(cell) : "";
        const std::vector<std::string_view> lines = split(text, "\n");
        const auto head = split(lines.empty() ? "" : lines.front());
        const bool has_magic = !head.empty() && head[0].starts_with("%%");
        if (has_magic && (head[0] == "%%writefile" || head[0] == "%%file") && lines.size() > 1) {
            const fs::path file =
                fs::path(name).parent_path() / fs::path(printable(head.back())).filename();
            const bool appends = head.size() > 2 && (head[1] == "-a" || head[1] == "--append");
            written[file] =
                (appends ? written[file] + "\n" : "") + text.substr(lines[1].data() - text.data());
        } else if (!lines.empty() && (!has_magic || runs_its_python(head[0].substr(2)))) {
            script += script.empty() ? "" : fmt::format("# cell {}\n", number);
            script += python_of_cell(text);
        }
    }
    std::vector<Source> sources;
    sources.reserve(written.size() + 1);
    const std::string code = without_comments(script, python_language().syntax, true);
    if (std::ranges::any_of(split(code), [](std::string_view word) { return word != "pass"; })) {
        sources.push_back({script_name(name), script});
    }
    for (const auto& [file, text] : written) {
        sources.push_back({file, text});
    }
    return sources;
}

}  // namespace

bool has_notebook_name(const std::string& name) {
    const std::string file = lower_case(fs::path(name).filename().string());
    return file.find(".ipynb") != std::string::npos && !file.ends_with(".pdf") &&
           !file.ends_with(".html");
}

bool is_notebook(const Source& file) {
    const std::size_t start = file.text.find_first_not_of(" \t\n");
    return lower_case(file.name).ends_with(".ipynb") ||
           (start != std::string::npos && file.text[start] == '{' &&
            (file.text.find("\"cell_type\"") != std::string::npos ||
             file.text.find("\"nbformat\"") != std::string::npos));
}

std::vector<Source> sources_in_notebook(const Source& notebook) {
    std::vector<Source> sources;
    try {
        const json parsed = json::parse(notebook.text);
        require_python(parsed);
        sources = sources_in_cells(parsed.at("cells"), notebook.name);
    } catch (const json::exception&) {
        throw InputError(say("it is a damaged notebook"));
    }
    if (sources.empty()) {
        throw InputError(say("it is a notebook with no code"));
    }
    for (const Source& source : sources) {
        if (source.text.size() > largest_source_bytes) {
            throw InputError(
                say("it is larger than {limit} MB", {{"limit", largest_source_bytes >> 20}}));
        }
    }
    return sources;
}

std::string notebook_showing(const std::string& text) {
    // Markdown shows indented lines as they are.
    const json cell{{"cell_type", "markdown"},
                    {"metadata", json::object()},
                    {"source", "    " + replace_all(printable(text), "\n", "\n    ")}};
    const json notebook{{"cells", json::array({cell})},
                        {"metadata", json::object()},
                        {"nbformat", 4},
                        {"nbformat_minor", 4}};
    return notebook.dump(1);
}

}  // namespace kit2048
