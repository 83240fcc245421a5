// What can be told from the text of a Java file, without compiling it.
#pragma once

#include "base/sentence.hpp"
#include "languages/program.hpp"

namespace kit2048 {

struct JavaOutline {
    std::string package{};
    std::string public_class{};
    std::vector<std::string> classes_with_main{};
    bool has_bare_main = false;  // Outside any class, as Java 25 allows.
};

JavaOutline java_outline(const std::string& text);

// javac wants the file named after the public class, and java wants the class that has main.
struct JavaNames {
    std::string file;
    std::string main_class;
};

JavaNames java_names(const std::string& text, const std::string& usual_name);

// Whether the user mentions a type that the other declares, and that it does not declare itself.
bool mentions_java_type(const Source& user, const Source& other);

// Whether a judge that saves the text under that class's name can compile it and start there.
bool can_start_as(const std::string& text, const std::string& class_name);

// The cure for a writer that is written to and never flushed, or else an empty sentence.
Sentence unflushed_java_writer(const Program& program);

}  // namespace kit2048
