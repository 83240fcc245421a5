#include "judge/submission.hpp"

#include "base/encoding.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "languages/language.hpp"
#include "system/archive.hpp"
#include "system/files.hpp"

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

    void refuse(const Sentence& sentence) {
        constexpr std::size_t most_refusals = 5;
        if (submission.refusals.size() < most_refusals) {
            submission.refusals.push_back(sentence);
        }
    }

    // Tells the cause alone: the instructor's own paths are nothing for a student's page.
    std::string read(const Entry& entry, std::size_t limit) {
        if (bytes > most_submitted_bytes) {
            throw InputError(say("the submission is larger than {limit} MB",
                                 {{"limit", most_submitted_bytes >> 20}}));
        }
        try {
            std::string content = entry.read(limit);
            bytes += content.size();
            return content;
        } catch (const TooLarge&) {
            bytes += largest_source_bytes;
            throw InputError(say("it is larger than {limit} MB", {{"limit", limit >> 20}}));
        } catch (const InputError&) {
            bytes += largest_source_bytes;
            throw InputError(say("it cannot be read"));
        }
    }

    void add_archive(const Entry& entry, int depth) {
        if (depth == deepest_archive) {
            throw InputError(
                say("archives are nested more than {limit} deep", {{"limit", deepest_archive}}));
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
            refuse(say("Refused the files past the limit of {limit}.",
                       {{"limit", most_submitted_files}}));
            return;
        }
        for (const Entry& entry : entries) {
            cancellation.check();
            try {
                if (!entry.refusal.empty()) {
                    throw InputError(entry.refusal);
                }
                if (!entry.is_folder) {
                    add_file(entry, depth);
                }
            } catch (const InputError& error) {
                refuse(say("Refused {path}: {cause}.",
                           {{"path", entry.path_text()}, {"cause", error.sentence()}}));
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
