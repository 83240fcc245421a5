#include "sandbox/runner/landlock.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "sandbox/system_places.hpp"

namespace kit2048 {
namespace {

namespace fs = std::filesystem;

// Debian 12's headers end at Landlock's second version, so what came later is spelt out here.
struct Ruleset {
    std::uint64_t file_rights;
    std::uint64_t network_rights;
    std::uint64_t scopes;
};
constexpr std::uint64_t signal_scope = 1 << 1;
constexpr long version_with_scopes = 6;

constexpr std::uint64_t reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t rights_of_a_file =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;

// The first version has 13, and the second adds one to move a file to another folder. The later
// ones are left to the filters, which refuse those calls on every kernel.
std::uint64_t all_rights(long version) {
    return (1U << (version == 1 ? 13 : 14)) - 1;
}

long landlock_version() {
    return checked(
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
        "use Landlock");
}

}  // namespace

Landlock::Landlock(const fs::path& given, fs::path work, std::span<char*> installation)
    : version_(landlock_version()), work_(std::move(work)) {
    const Ruleset ruleset{all_rights(version_), 0, confines_signals() ? signal_scope : 0};
    rules_ = Descriptor(static_cast<int>(checked(
        syscall(SYS_landlock_create_ruleset, &ruleset, sizeof ruleset, 0), "use Landlock")));
    allow_system_places();
    for (const char* device :
         {"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"}) {
        allow(device, rights_of_a_file);
    }
    for (const char* place : installation) {
        allow(place, reading);
    }
    allow(given.c_str(), reading);
    allow(work_.c_str(), all_rights(version_));
}

bool Landlock::confines_signals() const {
    return version_ >= version_with_scopes;
}

bool Landlock::enter() const {
    allow("/proc/self/", reading);
    return syscall(SYS_landlock_restrict_self, rules_.get(), 0) == 0 && other_changes_.load();
}

void Landlock::make_outputs_runnable() const {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(work_, error), end; entry != end;
         entry.increment(error)) {
        if (fs::is_regular_file(entry->symlink_status(error))) {
            fs::permissions(*entry, fs::perms::owner_exec, fs::perm_options::add, error);
        }
    }
}

// What cannot be opened stays refused. A link needs no rule, since only its target counts.
void Landlock::allow(const char* path, std::uint64_t rights) const {
    const Descriptor place(open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC));
    struct stat status{};
    if (fstat(place.get(), &status) == 0 && !S_ISLNK(status.st_mode)) {
        const landlock_path_beneath_attr rule{
            S_ISDIR(status.st_mode) ? rights : rights & rights_of_a_file, place.get()};
        syscall(SYS_landlock_add_rule, rules_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    }
}

// A rule cannot take anything away, so a folder with a hidden entry is allowed entry by entry.
void Landlock::allow_system_places() const {
    const std::vector<fs::path> hidden = hidden_places();
    for (const fs::path& place : shown_places()) {
        if (std::ranges::count(hidden, place, &fs::path::parent_path) == 0) {
            allow(place.c_str(), reading);
            continue;
        }
        allow(place.c_str(), LANDLOCK_ACCESS_FS_READ_DIR);
        for (const fs::path& entry : fs::directory_iterator(place)) {
            if (std::ranges::count(hidden, entry) == 0) {
                allow(entry.c_str(), reading);
            }
        }
    }
}

}  // namespace kit2048
