// A trace comes from the student's process, so the whole analysis must survive any.
#include "diagnose/watch/move_faults.hpp"
#include "diagnose/watch/replay.hpp"
#include "diagnose/watch/state_faults.hpp"
#include "diagnose/watch/tree.hpp"
#include "fuzz.hpp"

void try_input(const std::string& bytes) {
    using namespace kit2048;
    const auto record = [&](Recording& recording, const Board& input, int /*moment*/) {
        return add_run(recording, bytes, input);
    };
    Recording recording;
    const Board input{{2, 2}, {0, 4}};
    record(recording, input, 0);
    const Run& run = recording.runs[record(recording, input, 0)];
    for (const Frame& frame : recording.frames) {
        require(frame.caller == nullptr || frame.caller->entered < frame.entered);
    }
    require(!tree_of_boards(run, recording.boards).empty());
    replay_of_search(run, recording.boards);
    Study study{recording, 5, record};
    for (const WrongSteps& wrong : {wrong_calls(study), wrong_branches(study)}) {
        require(wrong.steps.empty() || !lead_from(wrong, study).locations.empty());
    }
    wrong_start(study);
    never_restored(study);
}
