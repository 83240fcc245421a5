// Which of one student's files count.
#pragma once

#include "classroom/download/labels.hpp"
#include "classroom/download/layout.hpp"

namespace kit2048 {

struct LabelledEntry {
    Entry entry;
    Label label;
};

// Source code, or an archive or a notebook that may hold some.
bool may_hold_program(const Entry& entry);

bool is_exercise_name(const std::string& name);

// From all that the download has under one `key`, which is never nothing.
Student hand_in_of(const std::string& key, std::vector<LabelledEntry> files, System system);

}  // namespace kit2048
