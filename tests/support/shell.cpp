#include "support/shell.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <sys/wait.h>

#include "system/paths.hpp"
#include "system/style.hpp"

namespace kit2048 {

fs::path checkout() {
    return fs::canonical(data_folder() / "lessons").parent_path();
}

Shell::Shell() {
    make_folder(folder);
}

std::string Shell::preamble() const {
    return fmt::format("cd {}; PATH={}:$PATH; CHECKOUT={}\n", shell_word(folder),
                       shell_word(install_prefix() / "bin"), shell_word(checkout()));
}

Ran Shell::run(const std::string& command) const {
    const fs::path out = scratch.path() / "out";
    const fs::path err = scratch.path() / "err";
    const int status =
        std::system(fmt::format("bash -c {} </dev/null >{} 2>{}", shell_word(preamble() + command),
                                shell_word(out), shell_word(err))
                        .c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(out),
            read_file(err)};
}

}  // namespace kit2048
