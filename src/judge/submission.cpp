#include "judge/submission.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "languages/language.hpp"
#include "system/archive.hpp"

namespace kit2048 {
namespace {

bool may_be_source(const std::string& name) {
    const std::string extension = lower_case(fs::path(name).extension().string());
    return language_by_extension(name) != nullptr || extension.empty() || extension == ".txt";
}

// The limits are shared by all of a student's archives, so that many small ones cannot add up.
struct Reader {
    const Cancellation& cancellation;
    Submission submission{};
    std::size_t files = 0;
    std::size_t bytes = 0;

    void refuse(const std::string& sentence) {
        constexpr std::size_t most_refusals = 5;
        if (submission.refusals.size() < most_refusals) {
            submission.refusals.push_back(sentence);
        }
    }

    std::string read(const Entry& entry, std::size_t limit) {
        if (bytes > most_submitted_bytes) {
            throw InputError(
                fmt::format("the submission is larger than {} MB", most_submitted_bytes >> 20));
        }
        try {
            std::string content = entry.read(limit);
            bytes += content.size();
            return content;
        } catch (const InputError& error) {
            bytes += largest_source_bytes;
            // The cause alone: the instructor's own paths are nothing for a student's page.
            const std::string cause = error.what();
            const bool is_large = cause.find("larger than") != std::string::npos;
            throw InputError(is_large ? fmt::format("it is larger than {} MB", limit >> 20)
                                      : "it cannot be read");
        }
    }

    void add_archive(const Entry& entry, int depth) {
        if (depth == deepest_archive) {
            throw InputError(fmt::format("archives are nested more than {} deep", deepest_archive));
        }
        std::vector<Entry> inside = entries_in_archive(read(entry, most_submitted_bytes),
                                                       most_submitted_files, most_submitted_bytes);
        std::erase_if(
            inside, [](const Entry& inner) { return inner.refusal.empty() && is_clutter(inner); });
        for (Entry& inner : inside) {
            inner.path.insert(inner.path.begin(), entry.path.begin(), entry.path.end());
        }
        add_all(inside, depth + 1);
    }

    void add_file(const Entry& entry, int depth) {
        const std::string& name = entry.path.back();
        if (is_archive_name(name)) {
            add_archive(entry, depth);
        } else if (may_be_source(name)) {
            const Source source{entry.path_text(), decode_text(read(entry, largest_source_bytes))};
            if (language_of({name, source.text}) != nullptr) {
                submission.sources.push_back(source);
            }
        }
    }

    void add_all(const std::vector<Entry>& entries, int depth) {
        files += entries.size();
        if (files > most_submitted_files) {
            refuse(fmt::format("Refused the files past the limit of {}.", most_submitted_files));
            return;
        }
        for (const Entry& entry : entries) {
            cancellation.check();
            try {
                if (!entry.refusal.empty()) {
                    throw InputError("it " + entry.refusal);
                }
                if (!entry.is_folder) {
                    add_file(entry, depth);
                }
            } catch (const InputError& error) {
                refuse(fmt::format("Refused {}: {}.", entry.path_text(), error.what()));
            }
        }
    }
};

}  // namespace

Submission read_submission(const std::vector<Entry>& entries, const Cancellation& cancellation) {
    Reader reader{cancellation};
    reader.add_all(entries, 0);
    return reader.submission;
}

}  // namespace kit2048
