#include "system/archive_contents.hpp"

#include <algorithm>

#include <sys/statvfs.h>

namespace kit2048 {
namespace {

// Enough for honest files, which seldom pack to a tenth, but no way for a bomb to fill the disk.
std::size_t room_for(std::size_t packed_size, const Descriptor& scratch) {
    struct statvfs disk{};
    const std::size_t available =
        fstatvfs(scratch.get(), &disk) == 0 ? disk.f_bavail * disk.f_frsize : 0;
    return std::min((4 << 20) + 20 * packed_size, available / 2);
}

}  // namespace

ArchiveContents::ArchiveContents(Opener open, std::size_t packed_size)
    : open_(std::move(open)), room_(room_for(packed_size, scratch_)) {}

void ArchiveContents::add(std::size_t size, bool is_worth_keeping) {
    slots_.push_back({size, is_worth_keeping});
}

std::string ArchiveContents::read(std::size_t index, std::size_t limit) {
    const std::lock_guard lock(mutex_);
    Slot& slot = slots_.at(index);
    check_size(slot.size, limit);
    if (slot.kept_at) {
        std::string bytes(slot.size, '\0');
        if (pread(scratch_.get(), bytes.data(), slot.size, *slot.kept_at) == std::ssize(bytes)) {
            return bytes;
        }
    }
    go_to(index);
    std::string bytes = unpack(limit);
    if (bytes.size() <= room_) {
        room_ -= bytes.size();
        keep(slot, bytes);
    }
    return bytes;
}

void ArchiveContents::go_to(std::size_t index) {
    if (headers_read_ > index) {
        reader_.reset();
    }
    while (reader_ == nullptr || headers_read_ <= index) {
        if (reader_ == nullptr) {
            reader_ = open_reader(open_);
            headers_read_ = 0;
        }
        next_header(reader_);
        if (const std::size_t reached = headers_read_++; reached < index) {
            keep_in_passing(slots_[reached]);
        }
    }
}

void ArchiveContents::keep_in_passing(Slot& slot) {
    if (!std::exchange(slot.is_worth_keeping, false) || slot.size > room_) {
        return;
    }
    room_ -= slot.size;
    try {
        keep(slot, unpack(slot.size));
    } catch (const InputError&) {
        return;  // Only whoever asks for this entry is told.
    }
}

void ArchiveContents::keep(Slot& slot, const std::string& bytes) {
    const off_t end = lseek(scratch_.get(), 0, SEEK_END);
    if (end >= 0 && write_all(scratch_.get(), bytes)) {
        slot = {.size = bytes.size(), .is_worth_keeping = false, .kept_at = end};
    }
}

std::string ArchiveContents::unpack(std::size_t limit) {
    try {
        return read_data(reader_, limit);
    } catch (const InputError&) {
        reader_.reset();  // It may be unable to go on, where a new one can skip this entry.
        throw;
    }
}

}  // namespace kit2048
