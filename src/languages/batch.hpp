// Many runs of a program from one start of it, each as if in a fresh process.
//
// The job reads a line for each run: the path of its input, a space, and its settings. After each
// run it writes a newline and "#kit2048 STATUS REMARK" on a line, both to stdout and to the
// channel.
#pragma once

#include <memory>
#include <set>

#include "sandbox/sandbox.hpp"

namespace kit2048 {

struct BatchRun {
    std::string input;
    std::string settings;

    auto operator<=>(const BatchRun&) const = default;
};

struct BatchResult {
    bool has_ended_well = false;
    std::string out{};
    std::string channel{};
    std::string remark{};
    bool is_lost = false;  // It took the whole job down.
};

// Shares runs out among up to `jobs` sandboxes: the given one, and twins that it makes and keeps.
class BatchRunner {
public:
    BatchRunner(Sandbox& sandbox, Job job, int jobs);

    // One for each run. A run that takes the whole job down has failed, and the others go on.
    std::vector<BatchResult> run(const std::vector<BatchRun>& runs);

private:
    struct Worker {
        Sandbox* sandbox;
        std::set<std::string> inputs{};  // The names of those that it has been given.
    };

    std::vector<BatchResult> run_on(Worker& worker, const std::vector<const BatchRun*>& runs) const;

    Job job_;
    std::size_t jobs_;
    std::vector<std::unique_ptr<Sandbox>> twins_;
    std::vector<Worker> workers_;
};

}  // namespace kit2048
