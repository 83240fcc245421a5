// A trace comes from the student's process, so the whole analysis must survive any.
#include "fuzz.hpp"
#include "watch/replay.hpp"
#include "watch/suspects/move_faults.hpp"
#include "watch/suspects/sequences.hpp"
#include "watch/suspects/state_faults.hpp"
#include "watch/tree.hpp"

void try_input(const std::string& bytes) {
    using namespace kit2048;
    Recording recording;
    const auto record = [&](const Step& /*from*/ = {}) -> const Run& {
        return recording.runs[add_run(recording, bytes, {{2, 2}, {0, 4}})];
    };
    record();
    const Run& run = record();
    for (const Frame& frame : recording.frames) {
        require(frame.caller == nullptr || frame.caller->entered < frame.entered);
    }
    require(!tree_of_boards(run, recording.boards).empty());
    replay_of_search(run, recording.boards);
    Study study{recording, 5, nullptr, record};
    for (const WrongSteps& wrong :
         {wrong_calls(study), wrong_branches(study), wrong_end_of_sequence(study)}) {
        require(wrong.steps.empty() || !lead_from(wrong, study).locations.empty());
    }
    wrong_start(study);
    never_restored(study);
    never_copied_again(study);
}
