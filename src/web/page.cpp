#include "web/page.hpp"

#include "report/mustache.hpp"

namespace kit2048 {
namespace {

// What the template shows from the start.
Fields labels() {
    return {
        {"needs_scripts", say("This page needs JavaScript.")},
        {"gone", say("The server has stopped. This browser keeps what you typed. Run kit2048 web "
                     "again, and open the address that it prints.")},
        {"to_editor", say("Go to the editor")},
        {"course", say("Course")},
        {"judge", say("Judge")},
        {"track", say("Track")},
        {"problem", say("Problem")},
        {"steps", say("Steps of the course")},
        {"reading", say("Chapter or statement")},
        {"back", say("Back to the task")},
        {"editor", say("Your code")},
        {"editor_keys", say("Ctrl+Enter checks. Esc, then Tab, leaves the editor.")},
        {"language", say("Language")},
        {"any_language", say("Any language")},
        {"undo", say("Undo")},
        {"conflict", say("Another editor has changed this file, and so have you. Which text do "
                         "you want here? The other is kept as a backup.")},
        {"their_text", say("The other editor's text")},
        {"keep_mine", say("Keep mine")},
        {"keep_theirs", say("Take the other")},
        {"submit", say("Submit")},
        {"open_file", say("Open a file")},
        {"check", say("Check")},
        {"run", say("Run")},
        {"hint", say("Hint")},
        {"solution", say("Solution")},
        {"reset", say("Reset")},
        {"skip", say("Skip")},
        {"next", say("Next step")},
        {"cancel", say("Cancel")},
        {"close", say("Close")},
        {"spoil", say("Show it anyway")},
        {"forget", say("Forget")},
        {"attempts", say("Earlier attempts")},
        {"replay", say("Step through your program")},
        {"earlier", say("Back")},
        {"later", say("Forward")},
        {"first_wrong", say("First wrong step")},
        {"own_input", say("Your own input for Run")},
        {"own_board", say("Try a board of your own")},
        {"board_keys", say("Click a cell to double it, and Shift+click to halve it. Or use the "
                           "arrow keys, + and -, and Delete.")},
        {"size", say("Size")},
        {"direction", say("Direction")},
        {"left", say("left")},
        {"up", say("up")},
        {"right", say("right")},
        {"down", say("down")},
        {"clear", say("Clear")},
        {"try", say("Run on this board")},
        {"play", say("Play 2048 with your own move")},
        {"new_game", say("New game")},
    };
}

// What the scripts say later. They fill in the arguments.
Fields messages() {
    return {
        {"paste_here", say("Paste a program below, or drop its file on the page.")},
        {"saved", say("Saved")},
        {"unsaved", say("Not saved yet")},
        {"changed_elsewhere", say("The file was changed in another editor, and is now shown.")},
        {"restored", say("The text that had not been saved last time is back.")},
        {"opened", say("{name} is in the editor. Undo brings back what was there.")},
        {"opened_attempt", say("That attempt is in the editor. Undo brings back what was there.")},
        {"not_source", say("{name} is not a program's source: it is too large, or is not text.")},
        {"waiting", say("Waiting for another run")},
        {"running", say("Running")},
        {"counted", say("Running: {done} of {total}")},
        {"course_progress", say("{done} of {total} done")},
        {"step_done", say("{title}: done")},
        {"step_current", say("{title}: next to do")},
        {"step_to_do", say("{title}: to do")},
        {"step_skipped", say("{title}: skipped")},
        {"replay_step", say("Step {step} of {total}")},
        {"cell", say("Row {row}, column {column}: {tile}")},
        {"game_ready", say("Press an arrow key. Your function makes the move.")},
        {"game_building", say("Asking your function")},
        {"game_agrees", say("Correct moves so far: {moves}")},
        {"game_differs", say("The game stopped at move {move}, which your function got wrong.")},
        {"game_over", say("No move is left. Correct moves: {moves}")},
    };
}

}  // namespace

std::string page_html() {
    Sections named_messages;
    for (const auto& [name, text] : messages()) {
        named_messages.push_back({{"name", name}, {"text", text}});
    }
    Fields fields = labels();
    fields.push_back({"lang", spoken_tongue()});
    fields.push_back({"messages", named_messages});
    return html_from("web/page", fields);
}

}  // namespace kit2048
