#include "sandbox/sandbox.hpp"

#include <array>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "base/text.hpp"
#include "sandbox/bubblewrap.hpp"
#include "sandbox/inherited_limits.hpp"
#include "sandbox/spawn.hpp"
#include "system/paths.hpp"
#include "system/system_call.hpp"

namespace kit2048 {
namespace {

constexpr uid_t nobody = 65534;

constexpr auto readable_by_all = static_cast<fs::perms>(0644);
constexpr auto usable_by_all = static_cast<fs::perms>(0755);

// Root keeps its powers in a sandbox and ignores the limit on processes. These are the raw calls:
// the C library's try to reach the other threads, which a forked child does not have.
bool become_nobody() {
    return syscall(SYS_setgroups, 0, nullptr) == 0 && syscall(SYS_setgid, nobody) == 0 &&
           syscall(SYS_setuid, nobody) == 0;
}

// Only Python gets the library: AddressSanitizer refuses to start behind another one.
Job with_private_shm(Job job) {
    if (fs::path(job.arguments.front()).filename().string().starts_with("python")) {
        job.environment.push_back("LD_PRELOAD=" + Sandbox::given(shm_library_name));
    }
    return job;
}

// A link costs nothing even for a precompiled header, and outlives the cache's own copy.
void link_or_copy(const fs::path& file, const fs::path& place) {
    std::error_code error;
    const bool is_public =
        (fs::status(file).permissions() & fs::perms::others_read) != fs::perms::none;
    if (is_public) {
        fs::create_hard_link(fs::canonical(file), place, error);
    }
    if (!is_public || error) {
        fs::copy_file(file, place);
        fs::permissions(place, usable_by_all);
    }
}

bool is_reachable_by_all(const fs::path& place) {
    const fs::perms needed =
        fs::is_directory(place) ? fs::perms::others_exec : fs::perms::others_read;
    return (fs::status(place).permissions() & needed) == needed &&
           (place == "/" || is_reachable_by_all(place.parent_path()));
}

// The sandbox's user cannot enter a folder such as /root, so it gets links to the files, or copies.
void make_mirror(const fs::path& place, const fs::path& mirror) {
    if (fs::is_symlink(place)) {
        fs::copy_symlink(place, mirror);
    } else if (fs::is_directory(place)) {
        fs::create_directory(mirror);
        fs::permissions(mirror, usable_by_all);
        for (const fs::path& path : fs::directory_iterator(place)) {
            make_mirror(path, mirror / path.filename());
        }
    } else if (fs::is_regular_file(place)) {
        link_or_copy(place, mirror);
    }
}

// A file that cannot be written here is no fault of the user's input.
void in_scratch(const ScratchFolder& scratch, const std::function<void()>& write) {
    try {
        write();
    } catch (const fs::filesystem_error& error) {
        throw_scratch_error(scratch.path().parent_path(), error.code().message());
    } catch (const InputError& error) {
        throw_scratch_error(scratch.path().parent_path(), error.sentence());
    }
}

}  // namespace

Sandbox::Sandbox(Isolation isolation, Cancellation cancellation, std::vector<fs::path> installation)
    : isolation_(isolation),
      cancellation_(std::move(cancellation)),
      installation_(std::move(installation)) {
    if (isolation == Isolation::refused) {
        throw_no_sandbox();
    }
    const fs::path& root = scratch_.path();
    const bool as_nobody = geteuid() == 0 && isolation != Isolation::trusted;
    struct statvfs mount{};
    if (statvfs(root.c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0) {
        throw_scratch_error(root.parent_path(), say("it is mounted with noexec"));
    }
    in_scratch(scratch_, [&] { fs::create_directory(root / "work"); });
    if (as_nobody) {
        require_success(chown(root.c_str(), 0, nobody), phrase("cannot share {folder}: {cause}"),
                        {{"folder", root.string()}});
        require_success(chown((root / "work").c_str(), nobody, nobody),
                        phrase("cannot share {folder}: {cause}"), {{"folder", root.string()}});
        fs::permissions(root, fs::perms::group_read | fs::perms::group_exec, fs::perm_options::add);
    }
    put_file("runner", runner_program());
    put_file(shm_library_name, runner_program().replace_filename(shm_library_name));

    if (isolation == Isolation::bubblewrap) {
        start_in_bubblewrap(as_nobody);
    } else {
        start_directly(as_nobody);
    }
}

Sandbox::~Sandbox() {
    stop();
}

std::string Sandbox::put(const std::string& name, std::string_view bytes, bool is_program) {
    in_scratch(scratch_, [&] {
        const fs::path place = prepare_place(name);
        write_file(place, bytes);
        fs::permissions(place, is_program ? usable_by_all : readable_by_all);
    });
    return given(name);
}

std::string Sandbox::put_file(const std::string& name, const fs::path& file) {
    const fs::path place = prepare_place(name);
    in_scratch(scratch_, [&] { link_or_copy(file, place); });
    return given(name);
}

Outcome Sandbox::run(const Job& job) {
    cancellation_.check();
    std::optional<Outcome> outcome =
        send_job(socket_.get(), with_private_shm(job)) ? await_outcome() : std::nullopt;
    if (!outcome) {
        throw Error(
            say("the runner stopped while it ran {program}", {{"program", job.arguments.front()}}));
    }
    require_fair_limits(job.limits, *outcome);
    return std::move(*outcome);
}

std::unique_ptr<Sandbox> Sandbox::twin() {
    const Outcome packed = run({{"/bin/tar", "-c", "-C", made(""), "--exclude=./run", "."}});
    if (!packed.succeeded()) {
        return nullptr;
    }
    auto other = std::make_unique<Sandbox>(isolation_, cancellation_, installation_);
    const fs::path folder = scratch_.path() / "given";
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
        if (fs::is_regular_file(file)) {
            other->put_file(file.lexically_relative(folder), file);
        }
    }
    const Outcome unpacked =
        other->run({{"/bin/tar", "-x", "-C", made(""), "--skip-old-files", "--touch"}, packed.out});
    return unpacked.succeeded() ? std::move(other) : nullptr;
}

fs::path Sandbox::prepare_place(const std::string& name) const {
    fs::path place = scratch_.path() / "given" / name;
    fs::create_directories(place.parent_path());
    for (fs::path folder = place.parent_path(); folder != scratch_.path();
         folder = folder.parent_path()) {
        fs::permissions(folder, usable_by_all);
    }
    fs::remove(place);
    return place;
}

void Sandbox::start_in_bubblewrap(bool as_nobody) {
    const fs::path given = scratch_.path() / "given";
    std::vector<Mount> mounts;
    for (const fs::path& place : installation_) {
        const fs::path mirror = scratch_.path() / ("shown" + std::to_string(mounts.size()));
        const bool needs_mirror =
            as_nobody && !is_reachable_by_all(place) && !fs::is_symlink(place);
        if (needs_mirror) {
            in_scratch(scratch_, [&] { make_mirror(place, mirror); });
        }
        mounts.push_back({needs_mirror ? mirror : place, place});
    }
    std::optional<std::string> err = start(bubblewrap_command(given, mounts, true), as_nobody);
    limits_folder_size_ = !err;
    if (err && err->find("--size") != std::string::npos) {
        err = start(bubblewrap_command(given, mounts, false), as_nobody);
    }
    if (err) {
        throw IsolationError(bubblewrap_failure(*err));
    }
}

void Sandbox::start_directly(bool as_nobody) {
    std::vector<std::string> command{scratch_.path() / "given/runner"};
    if (isolation_ == Isolation::landlock || isolation_ == Isolation::seccomp_only) {
        command.emplace_back(isolation_ == Isolation::landlock ? "landlock" : "seccomp");
        command.insert(command.end(), installation_.begin(), installation_.end());
    }
    const std::optional<std::string> err = start(command, as_nobody);
    if (!err) {
        return;
    }
    if (command.size() == 1 || err->starts_with("cannot start")) {
        throw_scratch_error(scratch_.path().parent_path(), excerpt(*err, 300));
    }
    throw IsolationError(
        say("Landlock needs Linux 5.13 or later, with Landlock and seccomp switched on: {reason}",
            {{"reason", excerpt(*err, 300)}}));
}

std::optional<std::string> Sandbox::start(const std::vector<std::string>& arguments,
                                          bool as_nobody) {
    std::array<int, 2> ends{};
    require_success(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()),
                    phrase("cannot make a socket: {cause}"));
    socket_ = Descriptor(ends[0]);
    const Descriptor err(memfd_create("stderr", MFD_CLOEXEC));
    {
        const Descriptor far_end(ends[1]);
        const Descriptor null(open("/dev/null", O_WRONLY | O_CLOEXEC));
        const fs::path work = scratch_.path() / "work";
        runner_ = spawn(arguments, {}, {far_end.get(), null.get(), err.get()}, [&] {
            return chdir(work.c_str()) == 0 && (!as_nobody || become_nobody());
        });
    }
    if (await_outcome()) {
        return std::nullopt;
    }
    stop();
    lseek(err.get(), 0, SEEK_SET);
    return read_open_file(err.get(), "stderr", SIZE_MAX);
}

// The runner sees its socket close, ends what it is running, and exits.
void Sandbox::stop() {
    shutdown(socket_.get(), SHUT_RDWR);
    while (runner_ != 0 && waitpid(runner_, nullptr, 0) < 0 && errno == EINTR) {
    }
    runner_ = 0;
}

std::optional<Outcome> Sandbox::await_outcome() const {
    pollfd event{socket_.get(), POLLIN, 0};
    while (poll(&event, 1, 50) <= 0) {
        cancellation_.check();
    }
    return receive_outcome(socket_.get());
}

}  // namespace kit2048
