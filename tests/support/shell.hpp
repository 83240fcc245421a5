// Running the kit as a user would.
#pragma once

#include "system/files.hpp"

namespace kit2048 {

// The top of the source tree.
fs::path checkout();

struct Ran {
    int status;
    std::string out;
    std::string err;
};

// A fixture: an empty folder, with a space in its name, to run commands in.
struct Shell {
    ScratchFolder scratch;
    fs::path folder = scratch.path() / "my work";

    Shell();

    // The start of a script: it enters the folder, puts kit2048 on the PATH and sets $CHECKOUT.
    std::string preamble() const;

    Ran run(const std::string& command) const;
    void write(const std::string& name, std::string_view bytes) const {
        write_file(folder / name, bytes);
    }
    std::string read(const std::string& name) const { return read_file(folder / name); }
    bool has(const std::string& name) const { return fs::exists(folder / name); }
};

}  // namespace kit2048
