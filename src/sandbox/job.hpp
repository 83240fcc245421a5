// What the kit asks the runner to run, and what comes of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace kit2048 {

struct Limits {
    // Time on a processor plus time asleep. Waiting for a processor does not count, so a busy
    // machine gives the same verdicts as an idle one.
    int milliseconds = 3000;
    int memory_mb = 512;  // Resident, of all its processes together.
    int stack_mb = 512;
    int file_mb = 16;
    int tasks = 64;  // Processes and threads.
    // Whether too much output stops the program. Otherwise the excess is only dropped.
    bool stops_floods = true;
};

struct Job {
    std::vector<std::string> arguments;  // The first is a path: nothing is searched for.
    std::string input{};
    Limits limits{};
    std::vector<std::string> environment{};  // NAME=value, beyond a minimal one.
    // A host runs a program on one input after another, and stays until another job comes. It reads
    // a byte from descriptor 4 when stdin holds an input, and writes the exit status to the channel
    // as one byte when that run is over. The limits are for each run.
    bool is_host = false;
};

enum class Ending { exited, signalled, time_limit, memory_limit, output_limit, task_limit };

struct Outcome {
    Ending ending = Ending::exited;
    int code = 0;  // The exit status or the signal.
    int milliseconds = 0;
    std::string out{};
    std::string err{};      // Its start and its end, if it is long.
    std::string channel{};  // What it wrote to the descriptor `channel_descriptor`.

    bool succeeded() const { return ending == Ending::exited && code == 0; }
};

inline constexpr int channel_descriptor = 3;

// Jobs and outcomes cross a socket between the kit and the runner. Sending returns false, and
// receiving nothing, once the other side has gone.
bool send_job(int socket, const Job& job);
std::optional<Job> receive_job(int socket);
bool send_outcome(int socket, const Outcome& outcome);
std::optional<Outcome> receive_outcome(int socket);

}  // namespace kit2048
