// What a Java file holds. Its text is scanned only for what is needed before javac runs, or when
// javac refuses it. The rest comes from runtime/java/tools/Facts.java.
#pragma once

#include "base/sentence.hpp"
#include "languages/program.hpp"

namespace kit2048 {

struct JavaOutline {
    std::string public_class{};
    bool has_bare_main = false;  // Outside any class, as Java 25 allows.
};

JavaOutline java_outline(const std::string& text);

// javac wants the file named after the public class.
std::string java_file_stem(const std::string& text, const std::string& usual_name);

// Whether the user mentions a type that the other declares, and that it does not declare itself.
bool mentions_java_type(const Source& user, const Source& other);

std::string main_class_of(const Program& program);

// Whether a judge that saves the first file under that class's name can compile it and start there.
bool can_start_as(const Program& program, const std::string& class_name);

// The cure for a writer that is written to and never flushed, or else an empty sentence.
Sentence unflushed_java_writer(const Program& program);

}  // namespace kit2048
