#include "languages/python/scripts.hpp"

#include "system/paths.hpp"

namespace kit2048 {

std::string put_python_script(Sandbox& sandbox, const std::string& name) {
    for (const std::string each : {"batch", "bench", "corrector", "outline", "values", "watcher"}) {
        sandbox.put_file("scripts/" + each + ".py",
                         data_folder() / "runtime/python" / (each + ".py"));
    }
    return Sandbox::given("scripts/" + name);
}

Job under_python_script(Sandbox& sandbox, Job job, const std::string& name) {
    constexpr int words_before_script = 2;  // The interpreter, and -B.
    job.arguments.insert(job.arguments.begin() + words_before_script,
                         put_python_script(sandbox, name));
    return job;
}

}  // namespace kit2048
