#include <algorithm>

#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "system/paths.hpp"
#include "system/system_call.hpp"

namespace kit2048 {
namespace {

// The site is a program of its own, so that no other command has to load its libraries.
ExitStatus hand_over(const Arguments& arguments) {
    std::vector<std::string> words{arguments.program, "web"};
    for (const auto& [name, value] : arguments.values) {
        words.push_back("--" + name + (value.empty() ? "" : "=" + value));
    }
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    require_success(execv((install_prefix() / "bin/kit2048-web").c_str(), pointers.data()),
                    phrase("cannot start the site: {cause}"));
    return own_failure;
}

}  // namespace

Command web_command() {
    return {
        .name = "web",
        .summary = say("Open the course and the judge in your browser."),
        .usage = say("[options]"),
        .options = workspace_options(
            {{"port", "N", say("on this machine; 2048, or any that is free, unless given")},
             {"no-open", "", say("only print the address")},
             {"problem", "FILE", say("offer this problem of yours in the Judge too")}}),
        .example = "--track python",
        .notes = say("The address holds a secret, and is new for each run. Ctrl-C stops the site."),
        .run = hand_over};
}

}  // namespace kit2048
