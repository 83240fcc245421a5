#include <csignal>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/shared_options.hpp"
#include "system/parallel.hpp"
#include "system/paths.hpp"
#include "system/style.hpp"
#include "web/server.hpp"

namespace kit2048 {
namespace {

// Under WSL2 the first two reach the browser of Windows.
void open_browser(const std::string& address) {
    for (const char* const opener : {"wslview", "explorer.exe", "xdg-open"}) {
        if (find_on_path(opener)) {
            std::ignore = std::system(fmt::format("setsid -f {} {} </dev/null >/dev/null 2>&1",
                                                  opener, shell_word(address))
                                          .c_str());
            return;
        }
    }
}

ExitStatus web(const Arguments& arguments) {
    const std::optional<int> port = arguments.number("port", 0, 65'535);
    Workspace workspace = open_workspace(arguments);
    workspace.own_problem = arguments.has("problem") ? &chosen_problem(arguments) : nullptr;
    workspace.options.jobs = usable_cores();
    std::signal(SIGPIPE, SIG_IGN);  // A tab that closes is no reason to stop.
    serve(workspace, port, [&](const std::string& address) {
        print_notice(say("open this address in a browser. Ctrl-C stops the site."));
        fmt::print("{}\n", address);
        std::fflush(stdout);
        if (!arguments.has("no-open")) {
            open_browser(address);
        }
    });
    return done;
}

}  // namespace
}  // namespace kit2048

int main(int argc, char** argv) {
    kit2048::Command command = kit2048::web_command();
    command.run = kit2048::web;
    return kit2048::run_program({command}, argv[0], {argv + 1, argv + argc});
}
