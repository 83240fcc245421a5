#include "sandbox/runner/written_files.hpp"

#include <algorithm>
#include <map>
#include <string>

#include <sys/stat.h>

#include "sandbox/system_places.hpp"

namespace kit2048 {
namespace fs = std::filesystem;

bool has_written_too_much(const fs::path& folder, const std::vector<pid_t>& processes) {
    std::map<ino_t, long long> blocks;  // A file may have several names, and be open many times.
    struct stat status{};
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        if (lstat(entry->path().c_str(), &status) == 0) {
            blocks[status.st_ino] = status.st_blocks;
        }
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        return true;
    }
    for (const pid_t process : processes) {
        for (fs::directory_iterator entry("/proc/" + std::to_string(process) + "/fd", error), end;
             entry != end; entry.increment(error)) {
            if (stat(entry->path().c_str(), &status) == 0 && status.st_nlink == 0) {
                blocks[status.st_ino] = status.st_blocks;
            }
        }
    }
    long long bytes = 0;
    for (const auto& [file, count] : blocks) {
        bytes += std::max(count * S_BLKSIZE, 4096LL);  // Even an empty file takes room.
    }
    return bytes > most_written_bytes;
}

}  // namespace kit2048
