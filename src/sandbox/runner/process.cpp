#include "sandbox/runner/process.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "sandbox/runner/descendants.hpp"
#include "sandbox/runner/written_files.hpp"
#include "sandbox/spawn.hpp"
#include "system/descriptor.hpp"

namespace kit2048 {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t megabyte = 1 << 20;
constexpr int watch_every_milliseconds = 10;

bool is_flooding(const Streams& streams) {
    return std::ranges::any_of(streams,
                               [](const Stream& stream) { return stream.total > stream.flood; });
}

void lower_limit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

Streams streams_for(const Limits& limits) {
    const std::size_t kept_out = limits.stops_floods ? 8 * megabyte : 1 << 16;
    return {{{.head = kept_out, .tail = 1 << 16, .flood = 8 * megabyte},
             {.head = 1 << 16, .tail = 1 << 16, .flood = 64 * megabyte},
             {.head = 16 * megabyte, .tail = 0, .flood = 16 * megabyte}}};
}

pid_t start(const Job& job, const Surroundings& surroundings, const std::vector<int>& descriptors) {
    const std::filesystem::path& folder = surroundings.folder;
    std::vector<std::string> environment = job.environment;
    environment.insert(environment.end(), {"PATH=/usr/bin:/bin", "LC_ALL=C.UTF-8",
                                           "HOME=" + folder.string(), "TMPDIR=" + folder.string()});
    // The kernel may count all of the user's tasks, so this only stops a fork bomb between two
    // looks. watch() enforces the real limit.
    const int most_tasks = tasks_on_machine() + 4 * job.limits.tasks;
    return spawn(job.arguments, environment, descriptors, [&] {
        lower_limit(RLIMIT_STACK, job.limits.stack_mb * megabyte);
        lower_limit(RLIMIT_FSIZE, job.limits.file_mb * megabyte);
        lower_limit(RLIMIT_NPROC, most_tasks);
        lower_limit(RLIMIT_NOFILE, 256);
        lower_limit(RLIMIT_CORE, 0);
        personality(ADDR_NO_RANDOMIZE);  // So that stray reads find the same garbage each time.
        return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && chdir(folder.c_str()) == 0 &&
               (!surroundings.landlock || surroundings.landlock->enter());
    });
}

bool has_ended(pid_t child) {
    siginfo_t status{};
    return waitid(P_PID, child, &status, WEXITED | WNOHANG | WNOWAIT) != 0 || status.si_pid != 0;
}

// Reads the output until the program ends or a host is done, or returns the limit that it broke.
// Memory is watched rather than capped, because neither Java nor AddressSanitizer starts under
// RLIMIT_AS.
std::optional<Ending> watch(pid_t child, const Job& job, long long cpu_before, Streams& streams,
                            int lifeline, const std::optional<Landlock>& landlock) {
    const Limits& limits = job.limits;
    using std::chrono::milliseconds;
    const Descriptor ended(static_cast<int>(syscall(SYS_pidfd_open, child, 0)));
    const auto deadline = Clock::now() + 20 * milliseconds(limits.milliseconds + 500);
    auto last_look = Clock::now();
    Clock::duration asleep{};
    while (!has_ended(child) && (!job.is_host || streams[2].text.empty())) {
        std::array<pollfd, 5> events{{{lifeline, POLLIN, 0},
                                      {ended.get(), POLLIN, 0},
                                      {streams[0].reading.get(), POLLIN, 0},
                                      {streams[1].reading.get(), POLLIN, 0},
                                      {streams[2].reading.get(), POLLIN, 0}}};
        poll(events.data(), events.size(), watch_every_milliseconds);
        std::ranges::for_each(streams, &Stream::read_some);
        if (limits.stops_floods && is_flooding(streams)) {
            return Ending::output_limit;
        }
        const auto now = Clock::now();
        if (now - last_look < milliseconds(watch_every_milliseconds) && events[0].revents == 0) {
            continue;
        }
        const Usage usage = usage_of_descendants();
        // On a busy machine this process wakes late, and the program was not asleep all that time.
        const auto interval =
            std::min<Clock::duration>(now - last_look, 2 * milliseconds(watch_every_milliseconds));
        asleep += usage.any_awake ? Clock::duration() : interval;
        last_look = now;
        if (usage.tasks > limits.tasks) {
            return Ending::task_limit;
        }
        if (std::cmp_greater(usage.resident_bytes, limits.memory_mb * megabyte)) {
            return Ending::memory_limit;
        }
        // bubblewrap's folder has a size of its own.
        if (landlock && has_written_too_much(landlock->work(), usage.processes)) {
            return Ending::output_limit;
        }
        if (milliseconds(usage.cpu_milliseconds - cpu_before) + asleep >
                milliseconds(limits.milliseconds) ||
            now > deadline || events[0].revents != 0) {
            return Ending::time_limit;
        }
    }
    return std::nullopt;
}

int milliseconds_of(const timeval& time) {
    return static_cast<int>(time.tv_sec * 1000 + time.tv_usec / 1000);
}

// The kernel's own figures catch a limit that was broken between two looks.
Ending ending_of(int status, const rusage& usage, int milliseconds, const Limits& limits) {
    if (usage.ru_maxrss > limits.memory_mb * 1024L) {
        return Ending::memory_limit;
    }
    if (milliseconds > limits.milliseconds) {
        return Ending::time_limit;
    }
    if (WIFSIGNALED(status)) {
        return WTERMSIG(status) == SIGXFSZ ? Ending::output_limit : Ending::signalled;
    }
    return Ending::exited;
}

Outcome stop(pid_t child, const Limits& limits) {
    kill(child, SIGKILL);
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    end_descendants();
    const int milliseconds = milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime);
    return {ending_of(status, usage, milliseconds, limits),
            WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), milliseconds};
}

}  // namespace

Process::Process(const Job& job, const Surroundings& surroundings)
    : arguments_(job.arguments), surroundings_(surroundings), streams_(streams_for(job.limits)) {
    // An earlier program may have changed these.
    fchmod(surroundings.input.get(), S_IRWXU);
    fcntl(surroundings.input.get(), F_SETFL, 0);
    load(job.input);
    const std::array ends{streams_[0].open(), streams_[1].open(), streams_[2].open()};
    std::vector descriptors{surroundings.input.get(), ends[0].get(), ends[1].get(), ends[2].get()};
    if (job.is_host) {
        // Both ends stay open here, so that writing to a host that has died raises no signal.
        start_ = make_pipe();
        descriptors.push_back(start_[0].get());
    }
    child_ = start(job, surroundings, descriptors);
    if (surroundings.landlock) {
        proc_entry_ =
            Descriptor(open(("/proc/" + std::to_string(child_)).c_str(), O_PATH | O_CLOEXEC));
    }
}

Process::~Process() {
    if (child_ != 0) {
        end_descendants();
    }
}

void Process::load(const std::string& input) const {
    const int file = surroundings_.input.get();
    checked(ftruncate(file, 0), "make the input");
    lseek(file, 0, SEEK_SET);
    write_all(file, input);
    lseek(file, 0, SEEK_SET);
}

Outcome Process::run(const Job& job, int lifeline) {
    long long cpu_before = 0;
    if (job.is_host) {
        cpu_before = usage_of_descendants().cpu_milliseconds;
        load(job.input);
        write_all(start_[1].get(), "!");
    }
    const std::optional<Ending> broken =
        watch(child_, job, cpu_before, streams_, lifeline, surroundings_.landlock);

    Outcome outcome;
    if (job.is_host && !broken && !streams_[2].text.empty()) {
        outcome.code = static_cast<unsigned char>(streams_[2].text.front());
        outcome.milliseconds =
            static_cast<int>(usage_of_descendants().cpu_milliseconds - cpu_before);
    } else {
        outcome = stop(std::exchange(child_, 0), job.limits);
        outcome.ending = broken.value_or(outcome.ending);
    }
    for (Stream& stream : streams_) {
        while ((!job.is_host || stream.total <= stream.flood) && stream.read_some()) {
        }
    }
    // Printing a character at a time, an endless flood runs out of time before it runs out of room.
    const bool slow_flood = outcome.ending == Ending::time_limit &&
                            streams_[0].total + streams_[1].total > megabyte / 2;
    if (job.limits.stops_floods && (slow_flood || is_flooding(streams_))) {
        outcome.ending = Ending::output_limit;
    }
    outcome.out = streams_[0].take();
    outcome.err = streams_[1].take();
    outcome.channel = streams_[2].take();
    return outcome;
}

}  // namespace kit2048
