#include "sandbox/bubblewrap.hpp"

#include "base/text.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {

std::vector<std::string> bubblewrap_command(const fs::path& given, bool limits_size) {
    std::vector<std::string> command{find_on_path("bwrap").value_or("/usr/bin/bwrap")};
    const auto add = [&](std::initializer_list<std::string> words) {
        command.insert(command.end(), words);
    };
    add({"--unshare-all", "--unshare-user", "--as-pid-1", "--die-with-parent", "--cap-drop",
         "ALL"});

    // Not all of /usr: share/, local/ and src/ may hold the reference solutions or a user's files.
    // g++ and java are found through /etc/alternatives.
    for (const char* path : {"/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec",
                             "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
        if (fs::is_symlink(path)) {
            add({"--symlink", fs::read_symlink(path), path});
        } else {
            add({"--ro-bind-try", path, path});
        }
    }
    for (const fs::path& path : entries_of("/etc")) {
        if (path.filename().string().starts_with("java")) {
            add({"--ro-bind-try", path, path});
        }
    }
    // An installed kit can solve every problem.
    if (fs::exists("/usr/bin/kit2048") && !fs::is_symlink("/usr/bin/kit2048")) {
        add({"--ro-bind", "/dev/null", "/usr/bin/kit2048"});
    }
    if (fs::exists("/usr/lib/kit2048")) {
        add({"--tmpfs", "/usr/lib/kit2048", "--remount-ro", "/usr/lib/kit2048"});
    }

    add({"--proc", "/proc", "--dev", "/dev", "--ro-bind", given, "/box/given"});
    if (limits_size) {
        add({"--size", std::to_string(256 << 20)});
    }
    add({"--tmpfs", "/box/work", "--symlink", "/box/work/run", "/tmp"});
    add({"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/box/work", "/box/given/runner"});
    return command;
}

Sentence bubblewrap_failure(std::string_view err) {
    const auto says = [&](const char* part) { return err.find(part) != std::string_view::npos; };
    if (err.starts_with("cannot start")) {
        return say("It is missing. Install it with: sudo apt install bubblewrap");
    }
    const auto lines = split(err, "\n");
    // AppArmor lets the namespace be made, and then denies every use of it.
    const bool is_apparmor = says("uid map: Permission denied") || says("RTM_NEWADDR");
    return joined(
        {lines.empty() ? say("It gave no reason.")
                       : say("It says: {reason}", {{"reason", excerpt(lines.front(), 300)}}),
         is_apparmor
             ? say("On Ubuntu 24.04 and later, AppArmor does that until /etc/apparmor.d/bwrap "
                   "holds\n"
                   "  abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }\n"
                   "and you have run: sudo apparmor_parser -r /etc/apparmor.d/bwrap")
             : say("It needs user namespaces, which a container or the sysctl "
                   "user.max_user_namespaces may forbid.")},
        "\n");
}

}  // namespace kit2048
