// The bytes are an overrides file and an assignment file. An error must name the file.
#include "classroom/results/overrides.hpp"
#include "fuzz.hpp"
#include "grading/assignment_file.hpp"

void try_input(const std::string& bytes) {
    using namespace kit2048;
    static const ScratchFolder scratch;
    const fs::path path = scratch.path() / "instructors.file";
    write_file(path, bytes);
    const auto names_the_file = [](const std::function<void()>& read) {
        try {
            read();
        } catch (const InputError& error) {
            require(std::string_view(error.what()).find("instructors.file") != std::string::npos);
        }
    };
    names_the_file([&] { claims_in(read_overrides(bytes, path)); });
    names_the_file([&] { require(read_assignment(path).assignment.scoring.total >= 0); });
}
