// The folder that a class's results are kept in. Nothing that a person put there is ever lost.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "system/files.hpp"

namespace kit2048 {

// Its paths are relative to the folder. Several threads may call write() at once, and nothing else.
class OutFolder {
public:
    // Makes the folder, and keeps other graders out of it. Throws an InputError if it has things in
    // it and is not the kit's.
    OutFolder(fs::path root, const Cancellation& cancellation);

    const fs::path& root() const { return root_; }

    // A file that is not as the kit left it is first moved to edited/.
    void write(const fs::path& path, std::string_view bytes);

    // write(), but an earlier version that differs is kept in superseded/.
    void replace(const fs::path& path, std::string_view bytes);

    // Whether the file is there, and not as the kit left it.
    bool is_edited(const fs::path& path) const;

    // Moves a file, if it is there, to superseded/.
    void supersede(const fs::path& path);

    // Supersedes every file in `folder` that this run has not written.
    void sweep(const fs::path& folder);

    // Forgets earlier versions of the files, and returns what this run moved to edited/.
    std::vector<fs::path> finish();

private:
    fs::path move_to(const fs::path& shelf, const fs::path& path);

    fs::path root_;
    Descriptor lock_;
    Descriptor ledger_;
    std::mutex mutex_;
    std::set<std::string> known_;              // The ledger: a line for each version of a file.
    std::map<fs::path, std::string> written_;  // This run's lines.
    std::vector<fs::path> edited_;
};

}  // namespace kit2048
