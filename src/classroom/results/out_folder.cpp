#include "classroom/results/out_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include "base/text.hpp"

namespace kit2048 {
namespace {

constexpr const char* lock_name = ".kit2048-class";
constexpr const char* ledger_name = ".kit2048-written";

// A copy of the results may have lost its hidden files.
bool is_ours(const fs::path& root) {
    return fs::exists(root / lock_name) ||
           (fs::is_directory(root / "results") && fs::is_regular_file(root / "grades.csv") &&
            read_file(root / "grades.csv").starts_with("\uFEFFstudent,id,verdict,score,mistake,"));
}

Descriptor claim(const fs::path& root, const Cancellation& cancellation) {
    make_folder(root);
    for (const fs::path& path : is_ours(root) ? std::vector<fs::path>() : entries_of(root)) {
        const std::string name = path.filename();
        if (!name.starts_with('.') && name != "overrides.csv") {
            throw InputError(say("{path} is not the kit's. Choose a new or empty folder for --out.",
                                 {{"path", path.string()}}));
        }
    }
    return lock_file(root / lock_name, cancellation);
}

std::string line_for(const fs::path& path, std::string_view bytes) {
    return fingerprint(path.string()) + fingerprint(bytes);
}

}  // namespace

OutFolder::OutFolder(fs::path root, const Cancellation& cancellation)
    : root_(std::move(root)),
      lock_(claim(root_, cancellation)),
      ledger_(
          open((root_ / ledger_name).c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644)) {
    if (ledger_.get() < 0) {
        throw_file_error(FileAction::write, root_ / ledger_name);
    }
    const std::string ledger = read_file(root_ / ledger_name);
    for (const std::string_view line : split(ledger)) {
        known_.emplace(line);
    }
}

void OutFolder::write(const fs::path& path, std::string_view bytes) {
    const std::lock_guard lock(mutex_);
    const std::string line = written_[path] = line_for(path, bytes);
    // The ledger comes first, so that what a killed run wrote is not taken for an edit.
    if (known_.insert(line).second && !write_all(ledger_.get(), line + '\n')) {
        throw_file_error(FileAction::write, root_ / ledger_name);
    }
    if (is_edited(path)) {
        edited_.push_back(move_to("edited", path));
    }
    update_file(root_ / path, bytes);
}

void OutFolder::replace(const fs::path& path, std::string_view bytes) {
    if (fs::exists(root_ / path) && !is_edited(path) && read_file(root_ / path) != bytes) {
        supersede(path);
    }
    write(path, bytes);
}

bool OutFolder::is_edited(const fs::path& path) const {
    return fs::exists(root_ / path) && !known_.contains(line_for(path, read_file(root_ / path)));
}

void OutFolder::supersede(const fs::path& path) {
    if (is_taken(root_ / path)) {
        move_to("superseded", path);
    }
}

void OutFolder::sweep(const fs::path& folder) {
    make_folder(root_ / folder);
    for (const fs::path& file : entries_of(root_ / folder)) {
        const fs::path path = folder / file.filename();
        if (fs::is_directory(fs::symlink_status(file))) {
            sweep(path);
            rmdir(file.c_str());  // Only if it is empty now.
        } else if (file.extension() == ".partial") {
            fs::remove(file);
        } else if (!written_.contains(path)) {
            supersede(path);
        }
    }
}

std::vector<fs::path> OutFolder::finish() {
    std::string ledger;
    for (const auto& [path, line] : written_) {
        ledger += line + '\n';
    }
    write_file(root_ / ledger_name, ledger);
    return edited_;
}

// A file named after a student needs no folder to tell whose it is. A source does.
fs::path OutFolder::move_to(const fs::path& shelf, const fs::path& path) {
    const fs::path wanted = root_ / shelf / (*path.begin() == "sources" ? path : path.filename());
    fs::path free = wanted;
    for (int number = 2; is_taken(free); ++number) {
        free.replace_filename(
            fmt::format("{}.{}{}", wanted.stem().string(), number, wanted.extension().string()));
    }
    make_folder(free.parent_path());
    fs::rename(root_ / path, free);
    return free;
}

}  // namespace kit2048
