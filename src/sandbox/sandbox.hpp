#pragma once

#include <memory>

#include "sandbox/job.hpp"
#include "system/files.hpp"

namespace kit2048 {

enum class Isolation {
    bubblewrap,   // No network, and no files but the system's programs and what is put in.
    limits_only,  // Root still runs the jobs as an unprivileged user.
    trusted,      // For the kit's own code: the limits, as the same user.
};

// bubblewrap where it works on this machine, and otherwise limits_only.
Isolation best_isolation();

// What keeps bubblewrap from running, or from setting one of its limits. Empty if nothing does.
Sentence bubblewrap_trouble();

// A place to build and run one submission. Each job starts in an empty folder, from which it
// reaches files by the paths that given() and made() return. Use it from one thread.
class Sandbox {
public:
    explicit Sandbox(Isolation isolation, Cancellation cancellation = {});
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    // A file that the kit put in. Jobs can only read it.
    static std::string given(const std::string& name) { return "../../given/" + name; }
    // A file that one job leaves for the next.
    static std::string made(const std::string& name) { return "../" + name; }

    // Both return given(name).
    std::string put(const std::string& name, std::string_view bytes);
    std::string put_file(const std::string& name, const fs::path& file);

    // Where made(name) is for the kit. Under bubblewrap it is in memory, out of reach.
    fs::path path_of_made(const std::string& name) const { return scratch_.path() / "work" / name; }

    // Throws if the runner fails, which is never the program's fault.
    Outcome run(const Job& job);

    // Another sandbox with the same files, for another thread. Null if they are too large to copy.
    std::unique_ptr<Sandbox> twin();

    const Cancellation& cancellation() const { return cancellation_; }

    // Before version 0.7, bubblewrap cannot limit the size of a folder.
    bool limits_folder_size() const { return limits_folder_size_; }

private:
    fs::path prepare_place(const std::string& name) const;
    void start_in_bubblewrap(bool as_nobody);
    // Returns what it wrote to stderr, if it did not start.
    std::optional<std::string> start(const std::vector<std::string>& arguments, bool as_nobody);
    void stop();
    std::optional<Outcome> await_outcome() const;

    Isolation isolation_;
    Cancellation cancellation_;
    ScratchFolder scratch_;
    Descriptor socket_;
    pid_t runner_ = 0;
    bool limits_folder_size_ = false;
};

}  // namespace kit2048
