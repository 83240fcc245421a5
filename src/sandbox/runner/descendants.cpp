#include "sandbox/runner/descendants.hpp"

#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

#include <sys/wait.h>
#include <unistd.h>

namespace kit2048 {
namespace {

namespace fs = std::filesystem;

// The fields of /proc/PID/stat after the name, which may itself hold spaces and brackets.
enum Field { state = 0, parent = 1, first_time = 11, last_time = 14, threads = 17, pages = 21 };
using Stat = std::vector<std::string>;

Stat read_stat(const fs::path& folder) {
    std::string text;
    std::getline(std::ifstream(folder / "stat"), text, '\0');
    std::istringstream fields(text.substr(text.rfind(')') + 1));
    return {std::istream_iterator<std::string>(fields), std::istream_iterator<std::string>()};
}

// Of each process or thread in the folder that is still there when its turn comes.
std::map<pid_t, Stat> read_stats(const fs::path& folder) {
    std::map<pid_t, Stat> stats;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (name.find_first_not_of("0123456789") != std::string::npos) {
            continue;
        }
        Stat stat = read_stat(entry->path());
        if (stat.size() > pages) {
            stats[std::stoi(name)] = std::move(stat);
        }
    }
    return stats;
}

void add_process(Usage& usage, pid_t process, const Stat& stat) {
    usage.processes.push_back(process);
    usage.tasks += std::stoi(stat[threads]);
    usage.resident_bytes += std::stoll(stat[pages]) * sysconf(_SC_PAGESIZE);
    for (int field = first_time; field <= last_time; ++field) {
        usage.cpu_milliseconds += std::stoll(stat[field]) * 1000 / sysconf(_SC_CLK_TCK);
    }
    for (const auto& [thread, of_thread] :
         read_stats("/proc/" + std::to_string(process) + "/task")) {
        usage.any_awake |= of_thread[state] == "R" || of_thread[state] == "D";
    }
}

}  // namespace

Usage usage_of_descendants() {
    std::map<pid_t, Stat> stats = read_stats("/proc");
    Usage usage;
    for (std::vector<pid_t> parents{getpid()}; !parents.empty();) {
        const std::string current = std::to_string(parents.back());
        parents.pop_back();
        for (const auto& [process, stat] : stats) {
            if (stat[parent] == current) {
                add_process(usage, process, stat);
                parents.push_back(process);
            }
        }
    }
    return usage;
}

bool is_descendant(pid_t process) {
    while (process > 1) {
        const Stat stat = read_stat("/proc/" + std::to_string(process));
        process = stat.size() > parent ? std::stoi(stat[parent]) : 0;
        if (process == getpid()) {
            return true;
        }
    }
    return false;
}

void end_descendants() {
    while (true) {
        const pid_t reaped = waitpid(-1, nullptr, WNOHANG | __WALL);
        if (reaped < 0 && errno == ECHILD) {
            return;
        }
        if (reaped == 0 && getpid() == 1) {
            kill(-1, SIGKILL);  // All else in the sandbox, at a stroke that no fork can outrun.
        } else if (reaped == 0) {
            for (const pid_t process : usage_of_descendants().processes) {
                kill(process, SIGKILL);
            }
        }
        if (reaped == 0) {
            usleep(200);
        }
    }
}

int tasks_on_machine() {
    std::ifstream load("/proc/loadavg");  // "0.10 0.20 0.30 2/345 6789"
    int tasks = 0;
    load.ignore(100, '/') >> tasks;
    return tasks;
}

}  // namespace kit2048
