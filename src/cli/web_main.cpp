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

// A packed kit's encodings are for its own C library.
void start_opener(const std::string& opener, const std::string& what) {
    std::ignore =
        std::system(fmt::format("env -u GCONV_PATH setsid -f {} {} </dev/null >/dev/null 2>&1",
                                opener, shell_word(what))
                        .c_str());
}

// Other users can read a command line. So the browser gets a private file that redirects, or, if it
// is that of Windows and cannot open the file, an address that works once.
void open_browser(const Addresses& addresses, const fs::path& redirect) {
    for (const char* const opener : {"wslview", "explorer.exe"}) {
        if (find_on_path(opener)) {
            start_opener(opener, addresses.one_time);
            return;
        }
    }
    if (find_on_path("xdg-open")) {
        write_file(
            redirect,
            fmt::format("<!DOCTYPE html><meta http-equiv=\"refresh\" content=\"0; url={}\">\n",
                        addresses.lasting),
            0600);
        start_opener("xdg-open", redirect);
    }
}

ExitStatus web(const Arguments& arguments) {
    const std::optional<int> port = arguments.number("port", 0, 65'535);
    Workspace workspace = open_workspace(arguments);
    workspace.own_problem = arguments.has("problem") ? &chosen_problem(arguments) : nullptr;
    workspace.options.jobs = usable_cores();
    std::signal(SIGPIPE, SIG_IGN);  // A tab that closes is no reason to stop.
    const fs::path redirect = fs::absolute(workspace.own_folder() / "open.html");
    serve(workspace, port, [&](const Addresses& addresses) {
        print_notice(say("open this address in a browser. Ctrl-C stops the site."));
        fmt::print("{}\n", addresses.lasting);
        std::fflush(stdout);
        if (!arguments.has("no-open")) {
            open_browser(addresses, redirect);
        }
    });
    fs::remove(redirect);
    return done;
}

}  // namespace
}  // namespace kit2048

int main(int argc, char** argv) {
    kit2048::Command command = kit2048::web_command();
    command.run = kit2048::web;
    return kit2048::run_program({command}, argv[0], {argv + 1, argv + argc});
}
