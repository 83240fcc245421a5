#include "system/files.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "base/text.hpp"

namespace kit2048 {
namespace {

constexpr std::string_view scratch_prefix = "kit2048-scratch-";

// Root runs student code as another user, who must be able to reach the folder.
fs::path temporary_folder() {
    std::error_code error;
    const fs::path chosen = fs::canonical(fs::temp_directory_path(error), error);
    for (fs::path step = chosen; !error && geteuid() == 0 && step.has_relative_path();
         step = step.parent_path()) {
        if ((fs::status(step).permissions() & fs::perms::others_exec) == fs::perms::none) {
            return "/tmp";
        }
    }
    return error ? "/tmp" : chosen;
}

// A process that is killed outright cannot clean up, but its lock goes with it.
void remove_abandoned_scratch(const fs::path& parent) {
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(parent, error)) {
        if (!entry.path().filename().string().starts_with(scratch_prefix)) {
            continue;
        }
        const Descriptor folder(open(entry.path().c_str(), O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
        struct stat status{};
        // An empty one may be so new that its maker has not locked it yet.
        if (fstat(folder.get(), &status) == 0 && status.st_uid == geteuid() &&
            !fs::is_empty(entry.path(), error) && flock(folder.get(), LOCK_EX | LOCK_NB) == 0) {
            remove_tree(entry.path());
        }
    }
}

// The C library translates its own messages only where a locale is installed.
Sentence cause_of(int error) {
    static const std::map<int, const char*> usual{{ENOENT, phrase("No such file or directory")},
                                                  {EACCES, phrase("Permission denied")},
                                                  {EISDIR, phrase("Is a directory")},
                                                  {ENOTDIR, phrase("Not a directory")},
                                                  {ENOSPC, phrase("No space left on device")}};
    return usual.contains(error) ? say(usual.at(error)) : std::generic_category().message(error);
}

}  // namespace

void throw_file_error(FileAction action, const fs::path& path, int error) {
    constexpr std::array failures{phrase("cannot read {path}: {cause}"),
                                  phrase("cannot write {path}: {cause}"),
                                  phrase("cannot read the folder {path}: {cause}"),
                                  phrase("cannot make the folder {path}: {cause}")};
    throw InputError(say(failures.at(static_cast<int>(action)),
                         {{"path", path.string()}, {"cause", cause_of(error)}}));
}

bool is_taken(const fs::path& path) {
    std::error_code error;
    return fs::exists(fs::symlink_status(path, error));
}

std::string read_file(const fs::path& path, std::size_t limit) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.get() < 0) {
        throw_file_error(FileAction::read, path);
    }
    return read_open_file(file.get(), path, limit);
}

std::string read_open_file(int descriptor, const fs::path& path, std::size_t limit) {
    std::string bytes;
    std::array<char, 1 << 16> buffer;
    while (const ssize_t count = read(descriptor, buffer.data(), buffer.size())) {
        if (count < 0) {
            throw_file_error(FileAction::read, path);
        }
        bytes.append(buffer.data(), count);
        if (bytes.size() > limit) {
            throw TooLarge(say("{path} is larger than {limit} MB",
                               {{"path", path.string()}, {"limit", limit >> 20}}));
        }
    }
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes, std::optional<unsigned> mode) {
    make_folder(path.parent_path());
    // The same name each time, so that the next run replaces what a killed one left.
    const fs::path partial =
        path.parent_path() / ("." + fingerprint(path.filename().string()) + ".partial");
    std::error_code absent;
    const fs::file_status before = fs::status(path, absent);
    const bool keeps_mode = !mode && fs::is_regular_file(before);
    const unsigned wanted = keeps_mode
                                ? static_cast<unsigned>(before.permissions() & fs::perms::all)
                                : mode.value_or(0644);
    const Descriptor file(
        open(partial.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, wanted));
    if (keeps_mode) {
        fchmod(file.get(), wanted);  // The umask is for new files.
    }
    if (file.get() < 0 || !write_all(file.get(), bytes) ||
        rename(partial.c_str(), path.c_str()) != 0) {
        const int error = errno;
        unlink(partial.c_str());
        throw_file_error(FileAction::write, path, error);
    }
}

void update_file(const fs::path& path, std::string_view bytes) {
    if (!fs::is_regular_file(path) || read_file(path) != bytes) {
        write_file(path, bytes);
    }
}

void make_folder(const fs::path& path) {
    std::error_code error;
    if (!path.empty() && !fs::create_directories(path, error) && error) {
        throw_file_error(FileAction::make_folder, path, error.value());
    }
}

std::vector<int> numbered_files(const fs::path& folder, std::string_view extension) {
    std::vector<int> numbers;
    for (const fs::path& path : is_taken(folder) ? entries_of(folder) : std::vector<fs::path>()) {
        if (const auto number = to_int(path.stem().string());
            number && path.extension() == extension) {
            numbers.push_back(*number);
        }
    }
    std::ranges::sort(numbers, std::greater());
    return numbers;
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> entries(fs::directory_iterator(folder, error), {});
    if (error) {
        throw_file_error(FileAction::read_folder, folder, error.value());
    }
    std::ranges::sort(entries);
    return entries;
}

Descriptor lock_file(const fs::path& path, const Cancellation& cancellation) {
    Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644));
    if (file.get() < 0) {
        throw_file_error(FileAction::write, path);
    }
    while (flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        cancellation.check();
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return file;
}

std::string fingerprint(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return fmt::format("{:016x}", hash);
}

Descriptor scratch_file() {
    std::string name = (temporary_folder() / "kit2048-XXXXXX").string();
    Descriptor file(mkostemp(name.data(), O_CLOEXEC));
    if (file.get() >= 0) {
        unlink(name.c_str());
    }
    return file;
}

void throw_scratch_error(const fs::path& folder, const Sentence& cause) {
    std::error_code error;  // A copy that is cut short reports only an input/output error.
    const bool is_full = fs::space(folder, error).available == 0;
    throw Error(
        say("cannot work in {folder}: {cause}. Set TMPDIR to a folder that has free space and may "
            "hold programs.",
            {{"folder", folder.string()}, {"cause", is_full ? say("it is full") : cause}}));
}

ScratchFolder::ScratchFolder() {
    const fs::path parent = temporary_folder();
    remove_abandoned_scratch(parent);
    std::string name = (parent / scratch_prefix).string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw_scratch_error(parent, std::generic_category().message(errno));
    }
    path_ = name;
    in_use_ = Descriptor(open(name.c_str(), O_DIRECTORY | O_CLOEXEC));
    flock(in_use_.get(), LOCK_EX);
}

}  // namespace kit2048
