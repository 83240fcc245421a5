// The runner lives inside the sandbox as its process 1, and runs one job after another. From
// outside, bubblewrap hides what a program used and makes a crash look like `return 139`.
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sandbox/runner/process.hpp"
#include "system/remove_tree.hpp"

int main() {
    using namespace kit2048;
    prctl(PR_SET_DUMPABLE, 0);  // The programs run as the same user, and must not trace this one.
    prctl(PR_SET_CHILD_SUBREAPER, 1);

    const std::filesystem::path work = std::filesystem::current_path();
    const std::filesystem::path folder = work / "run";
    const int socket = STDIN_FILENO;
    send_outcome(socket, {});  // Tells the kit that the sandbox works.
    std::optional<Process> process;
    while (const auto job = receive_job(socket)) {
        // Each job starts in an empty folder, whatever the last one did.
        std::error_code error;
        if (!process || !process->can_take(*job) || !std::filesystem::is_empty(folder, error)) {
            process.reset();
            chmod(work.c_str(), S_IRWXU);
            remove_tree(folder);
            mkdir(folder.c_str(), S_IRWXU);
            process.emplace(*job, folder);
        }
        if (!send_outcome(socket, process->run(*job, socket))) {
            break;
        }
    }
}
