#include "grading/command.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "grading/grading.hpp"
#include "sandbox/installation.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

// Each run copies the files, so a folder of more than this, such as node_modules, is only linked.
constexpr std::size_t most_copied_bytes = 2 << 20;
constexpr std::size_t bytes_that_a_file_costs = 10'000;

// The words of the command are this script's arguments, so no shell reads them.
constexpr const char* in_a_copy =
    R"(cp -dR "$0"/copied/. . && for linked in "$0"/linked/* "$0"/linked/.[!.]*; do
    [ ! -e "$linked" ] || ln -s "$linked" .; done && exec "$@")";

// The kit can run it, and knows nothing of its source.
const Language& any_command() {
    static const Bench no_bench = [] {
        Bench bench = python_bench();
        bench.outline = [](Sandbox&, const Source&) { return Outline(); };
        bench.reading_words.clear();
        return bench;
    }();
    static const Language language = [] {
        Language any{};
        any.milliseconds = 10'000;
        any.bench = &no_bench;
        any.crash = [](const Lines&, const Program&) { return std::optional<Complaint>(); };
        any.out_of_memory = {"out of memory"};
        return any;
    }();
    return language;
}

// Nothing if it is one of the student's own files.
std::optional<fs::path> installed_program(const std::string& word) {
    if (word.find('/') != std::string::npos && !word.starts_with('/')) {
        return std::nullopt;
    }
    const auto found = word.starts_with('/') ? std::optional<fs::path>(word) : find_on_path(word);
    std::error_code error;
    if (!found || !fs::is_regular_file(*found, error)) {
        throw InputError(
            say("{program} is not installed, or is not on the PATH. For a file of the folder, "
                "write ./{program}",
                {{"program", printable(word)}}));
    }
    return fs::canonical(fs::absolute(*found).parent_path()) / found->filename();
}

// People zip the folder that holds their files. It is left out, unless the command names it.
std::vector<PackedFile> without_wrapping(std::vector<PackedFile> files,
                                         const std::vector<std::string>& words) {
    while (!files.empty()) {
        const std::string folder = files.front().path.substr(0, files.front().path.find('/') + 1);
        const auto names_it = [&](const std::string& word) {
            return (fs::path(word).lexically_normal().string() + '/').starts_with(folder);
        };
        if (folder.empty() || std::ranges::any_of(words, names_it) ||
            !std::ranges::all_of(
                files, [&](const PackedFile& file) { return file.path.starts_with(folder); })) {
            break;
        }
        for (PackedFile& file : files) {
            file.path.erase(0, folder.size());
        }
    }
    return files;
}

void put_folder(Sandbox& sandbox, const std::vector<PackedFile>& files) {
    const auto top_of = [](const PackedFile& file) {
        return file.path.substr(0, file.path.find('/'));
    };
    std::map<std::string, std::size_t> costs;
    for (const PackedFile& file : files) {
        costs[top_of(file)] += file.bytes.size() + bytes_that_a_file_costs;
    }
    sandbox.put("folder/copied/.kit2048", "");
    for (const PackedFile& file : files) {
        sandbox.put(
            (costs.at(top_of(file)) > most_copied_bytes ? "folder/linked/" : "folder/copied/") +
                file.path,
            file.bytes, true);
    }
}

}  // namespace

std::vector<std::string> command_words(const std::string& command) {
    std::vector<std::string> words;
    char quote = ' ';
    bool is_in_word = false;
    for (const char sign : command) {
        const bool ends_word = quote == ' ' && (sign == ' ' || sign == '\t' || sign == '\n');
        if (!ends_word && !is_in_word) {
            words.emplace_back();
        }
        is_in_word = !ends_word;
        if (quote == ' ' ? sign == '"' || sign == '\'' : sign == quote) {
            quote = quote == ' ' ? sign : ' ';
        } else if (!ends_word) {
            words.back() += sign;
        }
    }
    if (words.empty() || quote != ' ') {
        throw InputError(say("the command {command} is empty, or leaves a quote open",
                             {{"command", in_quotes(command)}}));
    }
    installed_program(words.front());
    return words;
}

std::string command_text(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) {
        const bool is_plain = !word.empty() && word.find_first_of(" \t\n\"'") == std::string::npos;
        text += (text.empty() ? "" : " ") +
                (is_plain ? word : '"' + replace_all(word, "\"", R"("'"'")") + '"');
    }
    return text;
}

Result grade_by_command(const std::vector<PackedFile>& files, const std::vector<std::string>& words,
                        const Problem& problem, const GradeOptions& options) {
    const std::string name = printable(command_text(words));
    const auto program = installed_program(words.front());
    std::vector<fs::path> secrets{".", problem.path, problem.solution_path};
    std::erase(secrets, fs::path());
    Job job{.arguments = {"/bin/sh", "-c", in_a_copy, Sandbox::given("folder"),
                          program.value_or(words.front())},
            .limits = prepared_limits(any_command(), options)};
    job.arguments.insert(job.arguments.end(), words.begin() + 1, words.end());
    std::vector<fs::path> installation;
    if (program) {
        installation = installation_of(*program, secrets);
        const char* const path =
            std::getenv("PATH");  // A script may start its interpreter by name.
        job.environment = {fmt::format("PATH={}:{}:/usr/bin:/bin", program->parent_path().string(),
                                       path != nullptr ? path : "/bin")};
    }
    Sandbox sandbox(options.isolation, options.cancellation, installation);
    put_folder(sandbox, without_wrapping(files, words));
    const Program runnable{.language = &any_command(),
                           .files = {{{name, ""}, name}},
                           .compilation = {},
                           .job = job,
                           .asked = job.limits};
    Result result = grade_built({problem, sandbox, runnable}, options, Laws::tried);
    result.name = name;
    return result;
}

}  // namespace kit2048
