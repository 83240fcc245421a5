#include "system/remove_tree.hpp"

namespace kit2048 {
namespace fs = std::filesystem;

void remove_tree(const fs::path& path) noexcept {
    std::error_code error;
    fs::remove_all(path, error);
    if (error && fs::is_directory(fs::symlink_status(path, error))) {
        fs::permissions(path, fs::perms::owner_all, error);
        for (fs::directory_iterator entry(path, error), end; entry != end; entry.increment(error)) {
            remove_tree(entry->path());
        }
        fs::remove(path, error);
    }
}

}  // namespace kit2048
