#include "sandbox/bubblewrap.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sandbox/system_places.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {

std::vector<std::string> bubblewrap_command(const fs::path& given, const std::vector<Mount>& mounts,
                                            bool limits_size) {
    std::vector<std::string> command{find_on_path("bwrap").value_or("/usr/bin/bwrap")};
    const auto add = [&](std::initializer_list<std::string> words) {
        command.insert(command.end(), words);
    };
    add({"--unshare-all", "--unshare-user", "--as-pid-1", "--die-with-parent", "--cap-drop",
         "ALL"});

    for (const fs::path& path : shown_places()) {
        if (fs::is_symlink(path)) {
            add({"--symlink", fs::read_symlink(path), path});
        } else {
            add({"--ro-bind-try", path, path});
        }
    }
    for (const fs::path& path : hidden_places()) {
        if (fs::is_directory(path)) {
            add({"--tmpfs", path, "--remount-ro", path});
        } else {
            add({"--ro-bind", "/dev/null", path});
        }
    }

    add({"--proc", "/proc", "--dev", "/dev", "--ro-bind", given, "/box/given"});
    const auto add_memory = [&](const std::string& folder) {
        if (limits_size) {
            add({"--size", std::to_string(most_written_bytes)});
        }
        add({"--tmpfs", folder});
    };
    add_memory("/box/work");
    if (std::ranges::any_of(mounts, [](const Mount& mount) {
            return mount.target.string().starts_with("/tmp/");
        })) {
        add_memory("/tmp");
    } else {
        add({"--symlink", "/box/work/run", "/tmp"});
    }
    for (const auto& [source, target] : mounts) {
        if (fs::is_symlink(target)) {
            add({"--symlink", fs::read_symlink(target), target});
        } else {
            add({"--ro-bind", source, target});
        }
    }
    add({"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/box/work", "/box/given/runner",
         "bubblewrap"});
    return command;
}

Sentence bubblewrap_failure(std::string_view err) {
    if (err.starts_with("cannot start")) {
        return say("bubblewrap is missing. Install it with: sudo apt install bubblewrap");
    }
    const auto lines = split(err, "\n");
    return joined({say("bubblewrap needs user namespaces, which this system may forbid."),
                   lines.empty()
                       ? say("It gave no reason.")
                       : say("It says: {reason}", {{"reason", excerpt(lines.front(), 300)}})});
}

}  // namespace kit2048
