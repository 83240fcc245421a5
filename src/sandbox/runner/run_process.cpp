#include "sandbox/runner/run_process.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "sandbox/runner/descendants.hpp"
#include "sandbox/spawn.hpp"
#include "system/descriptor.hpp"

namespace kit2048 {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t megabyte = 1 << 20;
constexpr int watch_every_milliseconds = 10;

// One of the program's outputs. Past `head` bytes, only the last `tail` are kept.
struct Stream {
    std::size_t head;
    std::size_t tail;
    std::size_t flood;
    Descriptor reading{};
    std::string text{};
    std::size_t total = 0;

    // Returns the end to write to.
    Descriptor open() {
        std::array<int, 2> ends{};
        checked(pipe2(ends.data(), O_CLOEXEC), "make a pipe");
        reading = Descriptor(ends[0]);
        fcntl(reading.get(), F_SETFL, O_NONBLOCK);
        return Descriptor(ends[1]);
    }

    // Returns whether there was anything to read.
    bool read_some() {
        std::array<char, 1 << 16> buffer;
        const ssize_t count = read(reading.get(), buffer.data(), buffer.size());
        if (count == 0) {
            reading = Descriptor();
        } else if (count > 0) {
            total += count;
            text.append(buffer.data(), count);
            if (text.size() > head + tail) {
                text.erase(head, text.size() - head - tail);
            }
        }
        return count > 0;
    }
};

using Streams = std::array<Stream, 3>;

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

pid_t start(const Job& job, const std::filesystem::path& folder, Streams& streams) {
    // A file, as on the judges: some fast readers ask for its size.
    const Descriptor input(checked(memfd_create("input", MFD_CLOEXEC), "make the input"));
    write_all(input.get(), job.input);
    lseek(input.get(), 0, SEEK_SET);
    const std::array ends{streams[0].open(), streams[1].open(), streams[2].open()};

    std::vector<std::string> environment = job.environment;
    environment.insert(environment.end(), {"PATH=/usr/bin:/bin", "LC_ALL=C.UTF-8",
                                           "HOME=" + folder.string(), "TMPDIR=" + folder.string()});
    // The kernel may count all of the user's tasks, so this only stops a fork bomb between two
    // looks. watch() enforces the real limit.
    const int most_tasks = tasks_on_machine() + 4 * job.limits.tasks;
    return spawn(
        job.arguments, environment, {input.get(), ends[0].get(), ends[1].get(), ends[2].get()},
        [&] {
            lower_limit(RLIMIT_STACK, job.limits.stack_mb * megabyte);
            lower_limit(RLIMIT_FSIZE, job.limits.file_mb * megabyte);
            lower_limit(RLIMIT_NPROC, most_tasks);
            lower_limit(RLIMIT_NOFILE, 256);
            lower_limit(RLIMIT_CORE, 0);
            personality(ADDR_NO_RANDOMIZE);  // So that stray reads find the same garbage each time.
            return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && chdir(folder.c_str()) == 0;
        });
}

bool has_ended(pid_t child) {
    siginfo_t status{};
    return waitid(P_PID, child, &status, WEXITED | WNOHANG | WNOWAIT) != 0 || status.si_pid != 0;
}

// Reads the output until the program ends, or returns the limit that it broke. Memory is watched
// rather than capped, because neither Java nor AddressSanitizer starts under RLIMIT_AS.
std::optional<Ending> watch(pid_t child, const Limits& limits, Streams& streams, int lifeline) {
    using std::chrono::milliseconds;
    const Descriptor ended(static_cast<int>(syscall(SYS_pidfd_open, child, 0)));
    const auto deadline = Clock::now() + 20 * milliseconds(limits.milliseconds + 500);
    auto last_look = Clock::now();
    Clock::duration asleep{};
    while (!has_ended(child)) {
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
        if (milliseconds(usage.cpu_milliseconds) + asleep > milliseconds(limits.milliseconds) ||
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

}  // namespace

Outcome run_process(const Job& job, const std::filesystem::path& folder, int lifeline) {
    const std::size_t kept_out = job.limits.stops_floods ? 8 * megabyte : 1 << 16;
    Streams streams{{{.head = kept_out, .tail = 0, .flood = 8 * megabyte},
                     {.head = 1 << 16, .tail = 1 << 16, .flood = 64 * megabyte},
                     {.head = 16 * megabyte, .tail = 0, .flood = 16 * megabyte}}};
    const pid_t child = start(job, folder, streams);
    const std::optional<Ending> broken = watch(child, job.limits, streams, lifeline);

    kill(child, SIGKILL);
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    end_descendants();
    for (Stream& stream : streams) {
        while (stream.read_some()) {
        }
    }

    const int milliseconds = milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime);
    Ending ending = broken.value_or(ending_of(status, usage, milliseconds, job.limits));
    // Printing a character at a time, an endless flood runs out of time before it runs out of room.
    const bool slow_flood =
        ending == Ending::time_limit && streams[0].total + streams[1].total > megabyte / 2;
    if (job.limits.stops_floods && (slow_flood || is_flooding(streams))) {
        ending = Ending::output_limit;
    }
    return {ending,
            WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status),
            milliseconds,
            std::move(streams[0].text),
            std::move(streams[1].text),
            std::move(streams[2].text)};
}

}  // namespace kit2048
