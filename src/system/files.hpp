#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.hpp"
#include "system/cancellation.hpp"
#include "system/descriptor.hpp"
#include "system/remove_tree.hpp"

namespace kit2048 {

namespace fs = std::filesystem;

// There is more to read than the limit allows.
class TooLarge : public InputError {
public:
    using InputError::InputError;
};

enum class FileAction { read, write, read_folder, make_folder };

// Throws an InputError that names the action, the path and the cause.
[[noreturn]] void throw_file_error(FileAction action, const fs::path& path, int error = errno);

// Whether anything has that name, even a broken link.
bool is_taken(const fs::path& path);

// Throws an InputError that names the file and the cause: TooLarge past `limit` bytes.
std::string read_file(const fs::path& path, std::size_t limit = 256 << 20);

// The same, of what is open already and is called `path`.
std::string read_open_file(int descriptor, const fs::path& path, std::size_t limit);

// Makes the folders on the way. Whenever the process dies, the file is either as it was or whole.
// Without a mode, a file that is there keeps its own.
void write_file(const fs::path& path, std::string_view bytes, std::optional<unsigned> mode = {});

// write_file, unless the file holds these bytes already.
void update_file(const fs::path& path, std::string_view bytes);

// Throws an InputError if it cannot.
void make_folder(const fs::path& path);

// In order of name.
std::vector<fs::path> entries_of(const fs::path& folder);

// The numbers of the files such as 7.json, the highest first. The folder need not be there.
std::vector<int> numbered_files(const fs::path& folder, std::string_view extension);

// Waits until no other process or thread holds the lock, and holds it while the result lives.
Descriptor lock_file(const fs::path& path, const Cancellation& cancellation);

// Sixteen hex digits that change when the bytes do. Not proof against forgery.
std::string fingerprint(std::string_view bytes);

// An empty file without a name, gone when it is closed. Not open if none can be made.
Descriptor scratch_file();

// Says that temporary files cannot be kept in `folder`, and what to do about it.
[[noreturn]] void throw_scratch_error(const fs::path& folder, const Sentence& cause);

// A private folder for temporary files, gone with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() { remove_tree(path_); }

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
    Descriptor in_use_;
};

}  // namespace kit2048
