// A trace comes from the student's process, so the whole analysis must survive any.
#include "fuzz.hpp"
#include "watch/scenes.hpp"
#include "watch/trace/lineage.hpp"

void try_input(const std::string& bytes) {
    using namespace kit2048;
    const Case item{.board = {{2, 2}, {0, 4}}, .moves = 5};
    Recording recording;
    add_run(recording, bytes, item);
    const Run& run = add_run(recording, bytes, item);
    for (const Frame& frame : recording.frames) {
        require(frame.caller == nullptr || frame.caller->entered < frame.entered);
    }
    require(lineage_of(run, recording.boards).size() <= run.writes.size());
    for (const Lineup& lineup : survey_of(recording).lineups) {
        for (const Suspect& suspect : lineup) {
            require(!suspect.steps.empty() && !suspect.corrections.empty());
            scene_of(suspect, {});
        }
    }
    scene_of_facts(run, recording.boards, {item, {8}, Answer{4}});
}
