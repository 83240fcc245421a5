// What one student handed in.
#pragma once

#include "languages/source.hpp"
#include "system/archive.hpp"
#include "system/cancellation.hpp"
#include "system/entry.hpp"

namespace kit2048 {

// For each student. Past one of them, the rest is refused. Clutter does not count.
inline constexpr std::size_t most_submitted_files = 2000;
inline constexpr std::size_t most_submitted_bytes = 64 << 20;
inline constexpr int deepest_archive = 3;

struct Submission {
    std::vector<Source> sources;         // Named by their paths.
    std::vector<Sentence> refusals;      // One for each thing that was not read.
    std::vector<std::string> skipped{};  // The paths of what is no source code of ours.
    std::vector<PackedFile> files{};     // For a command: every file, as it is.
};

// Reads whatever looks like source code, inside archives and notebooks too. Unless there are no
// entries, it has a source that is not blank, a refusal, or something that was skipped.
Submission read_submission(const std::vector<Entry>& entries,
                           const Cancellation& cancellation = {});

// For a command. A lone archive is unpacked. The sources are the files that are text.
Submission read_all_files(const std::vector<Entry>& entries);

// Of a folder on this machine, with what is clutter elsewhere, such as node_modules, but not .git.
std::vector<Entry> everything_under(const std::filesystem::path& folder_or_archive);

}  // namespace kit2048
