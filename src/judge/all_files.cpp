// A submission for a command, which may need any of its files.
#include <algorithm>

#include <fmt/ranges.h>

#include "base/encoding.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "judge/submission.hpp"
#include "system/files.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t most_files_of_a_command = 50'000;
constexpr std::size_t most_bytes_of_a_command = 256 << 20;

struct FileGatherer {
    Submission submission{};
    std::size_t bytes_left = most_bytes_of_a_command;

    void add(const Entry& entry, bool may_unpack) {
        if (!entry.refusal.empty() || submission.files.size() == most_files_of_a_command) {
            throw InputError(!entry.refusal.empty() ? entry.refusal
                                                    : say("there are over {count} files",
                                                          {{"count", most_files_of_a_command}}));
        }
        std::string bytes = entry.read(bytes_left);
        bytes_left -= bytes.size();
        if (may_unpack && is_archive_name(entry.path.back())) {
            add_all(entries_in_archive(std::move(bytes), most_files_of_a_command, bytes_left),
                    false);
        } else {
            submission.files.push_back(
                {fmt::format("{}", fmt::join(entry.path, "/")), std::move(bytes)});
        }
    }

    void add_all(const std::vector<Entry>& entries, bool may_unpack) {
        const auto files = std::ranges::count(entries, false, &Entry::is_folder);
        for (const Entry& entry : entries) {
            try {
                if (!entry.is_folder && !entry.is_skipped && entry.path.front() != "__MACOSX") {
                    add(entry, may_unpack && files == 1);
                }
            } catch (const InputError& error) {
                submission.refusals.resize(std::min<std::size_t>(submission.refusals.size(), 9));
                submission.refusals.push_back(
                    say("Refused {path}: {cause}.",
                        {{"path", entry.path_text()}, {"cause", error.sentence()}}));
            }
        }
    }
};

}  // namespace

Submission read_all_files(const std::vector<Entry>& entries) {
    FileGatherer gatherer;
    gatherer.add_all(entries, true);
    Submission& submission = gatherer.submission;
    for (const auto& [path, bytes, mode] : submission.files) {
        if (bytes.size() <= largest_source_bytes && bytes.find('\0') == std::string::npos &&
            submission.sources.size() < most_submitted_files) {
            submission.sources.push_back({path, decode_text(bytes)});
        }
    }
    return submission;
}

std::vector<Entry> everything_under(const fs::path& folder) {
    if (!fs::is_directory(folder)) {
        return entries_under(folder);
    }
    const std::string inside = fs::canonical(folder).string() + '/';
    std::vector<Entry> entries;
    for (fs::recursive_directory_iterator next(folder,
                                               fs::directory_options::skip_permission_denied);
         next != end(next) && entries.size() <= most_files_of_a_command; ++next) {
        const fs::path path = next->path();
        std::error_code error;
        if (path.filename() == ".git") {
            next.disable_recursion_pending();
        } else if (fs::is_regular_file(path, error) &&
                   fs::canonical(path).string().starts_with(inside)) {
            Entry& entry = entries.emplace_back();
            std::ranges::transform(path.lexically_relative(folder), std::back_inserter(entry.path),
                                   [](const fs::path& part) { return part.string(); });
            entry.read = [path](std::size_t limit) { return read_file(path, limit); };
        }
    }
    return entries;
}

}  // namespace kit2048
