// The runner runs one job after another. Under bubblewrap it lives inside, as process 1: from
// outside, bubblewrap hides what a program used and makes a crash look like `return 139`.
// Its argument is "bubblewrap", "landlock" or "seccomp". Without one it only sets limits.
#include <exception>
#include <stdexcept>
#include <string_view>

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sandbox/runner/call_filter.hpp"
#include "sandbox/runner/process.hpp"
#include "sandbox/runner/signal_guard.hpp"
#include "system/remove_tree.hpp"

namespace kit2048 {
namespace {

// The filter binds the runner too, so that no job has to spend time on loading it.
Surroundings set_up(std::string_view way, std::span<char*> installation) {
    const std::filesystem::path work = std::filesystem::current_path();
    Surroundings surroundings{
        work / "run", Descriptor(checked(memfd_create("input", MFD_CLOEXEC), "make the input")),
        std::nullopt};
    if (way == "landlock") {
        const Landlock& landlock =
            surroundings.landlock.emplace(work / "../given", work, installation);
        if (!landlock.confines_signals() && !guard_signals()) {
            throw std::runtime_error("cannot confine signals");
        }
    } else if (way == "seccomp") {
        guard_signals();  // This way promises only what the kernel has.
    }
    if (!way.empty() && !needed_calls().load()) {
        throw std::runtime_error("cannot use seccomp");
    }
    return surroundings;
}

void run_jobs(const Surroundings& surroundings) {
    const std::filesystem::path& folder = surroundings.folder;
    const int socket = STDIN_FILENO;
    send_outcome(socket, {});  // Tells the kit that the sandbox works.
    std::optional<Process> process;
    while (const auto job = receive_job(socket)) {
        // Each job starts in an empty folder, whatever the last one did.
        std::error_code error;
        if (!process || !process->can_take(*job) || !std::filesystem::is_empty(folder, error)) {
            process.reset();
            chmod(folder.parent_path().c_str(), S_IRWXU);
            remove_tree(folder);
            mkdir(folder.c_str(), S_IRWXU);
            if (surroundings.landlock) {
                surroundings.landlock->make_outputs_runnable();
            }
            process.emplace(*job, surroundings);
        }
        if (!send_outcome(socket, process->run(*job, socket))) {
            break;
        }
    }
}

}  // namespace
}  // namespace kit2048

int main(int argc, char** argv) {
    prctl(PR_SET_DUMPABLE, 0);  // The programs run as the same user, and must not trace this one.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    try {
        kit2048::run_jobs(
            kit2048::set_up(argc > 1 ? argv[1] : "", {argv + std::min(argc, 2), argv + argc}));
    } catch (const std::exception& error) {
        kit2048::write_all(STDERR_FILENO, error.what());
        return 1;
    }
}
