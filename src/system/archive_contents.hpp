// The bytes of an archive's entries, in any order and for any thread.
#pragma once

#include <mutex>
#include <optional>

#include "system/archive_reader.hpp"

namespace kit2048 {

// An archive can only be read forwards, so what is passed on the way to an entry is kept in a
// nameless scratch file, and one pass serves all reads. An entry that was not kept, for its size or
// for lack of room, costs another pass if it is wanted after all.
class ArchiveContents {
public:
    ArchiveContents(Opener open, std::size_t packed_size);

    // Tells of the next entry, with the size that its header claims. All come before any read.
    void add(std::size_t size, bool is_worth_keeping);

    std::string read(std::size_t index, std::size_t limit);

private:
    struct Slot {
        std::size_t size;
        bool is_worth_keeping;
        std::optional<off_t> kept_at{};
    };

    void go_to(std::size_t index);
    void keep_in_passing(Slot& slot);
    void keep(Slot& slot, const std::string& bytes);
    std::string unpack(std::size_t limit);

    std::mutex mutex_;
    Opener open_;
    Archive reader_{nullptr, archive_free};
    std::size_t headers_read_ = 0;
    std::vector<Slot> slots_;
    Descriptor scratch_ = scratch_file();
    std::size_t room_;
};

}  // namespace kit2048
