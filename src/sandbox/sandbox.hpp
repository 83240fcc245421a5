#pragma once

#include <memory>

#include "base/input_error.hpp"
#include "sandbox/isolation.hpp"
#include "sandbox/job.hpp"
#include "system/files.hpp"

namespace kit2048 {

// It lies beside the runner.
inline constexpr const char* shm_library_name = "private-shm.so";

// This machine lacks what the isolation needs.
class IsolationError : public Error {
public:
    using Error::Error;
};

// A place to build and run one submission. Each job starts in an empty folder, from which it
// reaches files by the paths that given() and made() return. Use it from one thread.
class Sandbox {
public:
    // Jobs may also read the `installation`, at its own paths.
    explicit Sandbox(Isolation isolation, Cancellation cancellation = {},
                     std::vector<fs::path> installation = {});
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    // A file that the kit put in. Jobs can only read it.
    static std::string given(const std::string& name) { return "../../given/" + name; }
    // A file that one job leaves for the next.
    static std::string made(const std::string& name) { return "../" + name; }

    // Both return given(name).
    std::string put(const std::string& name, std::string_view bytes, bool is_program = false);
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
    void start_directly(bool as_nobody);
    // Returns what it wrote to stderr, if it did not start.
    std::optional<std::string> start(const std::vector<std::string>& arguments, bool as_nobody);
    void stop();
    std::optional<Outcome> await_outcome() const;

    Isolation isolation_;
    Cancellation cancellation_;
    std::vector<fs::path> installation_;
    ScratchFolder scratch_;
    Descriptor socket_;
    pid_t runner_ = 0;
    bool limits_folder_size_ = false;
};

}  // namespace kit2048
