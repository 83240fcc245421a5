#include "languages/batch.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "system/parallel.hpp"

namespace kit2048 {
namespace {

constexpr std::string_view end_of_run = "\n#kit2048 ";

// Takes one run's part from the front of a stream: what it wrote, and the rest of its mark.
std::optional<std::pair<std::string, std::string>> take_run(std::string_view& stream) {
    const std::size_t mark = stream.find(end_of_run);
    const std::size_t end = mark == std::string_view::npos ? mark : stream.find('\n', mark + 1);
    if (end == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t words = mark + end_of_run.size();
    std::pair part{std::string(stream.substr(0, mark)),
                   std::string(stream.substr(words, end - words))};
    stream.remove_prefix(end + 1);
    return part;
}

}  // namespace

BatchRunner::BatchRunner(Sandbox& sandbox, Job job, int jobs)
    : job_(std::move(job)), jobs_(jobs), workers_{{&sandbox}} {
    job_.limits.milliseconds = 15'000;
    job_.limits.stack_mb = 32;  // So that endless recursion is over soon.
    job_.limits.stops_floods = true;
}

std::vector<BatchResult> BatchRunner::run(const std::vector<BatchRun>& runs) {
    constexpr std::size_t least_share = 3;
    std::size_t count = std::clamp<std::size_t>(runs.size() / least_share, 1, jobs_);
    while (workers_.size() < count && twins_.emplace_back(workers_.front().sandbox->twin())) {
        workers_.push_back({twins_.back().get()});
    }
    count = std::min(count, workers_.size());
    std::vector<std::vector<const BatchRun*>> shares(count);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        shares[i % count].push_back(&runs[i]);
    }
    std::vector<std::vector<BatchResult>> done(count);
    in_parallel(count, static_cast<int>(count), [&](std::size_t share, int /*thread*/) {
        done[share] = run_on(workers_[share], shares[share]);
    });
    std::vector<BatchResult> results(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i) {
        results[i] = std::move(done[i % count][i / count]);
    }
    return results;
}

std::vector<BatchResult> BatchRunner::run_on(Worker& worker,
                                             const std::vector<const BatchRun*>& runs) const {
    constexpr int most_starts = 3;
    Job job = job_;
    std::vector<BatchResult> results;
    for (int start = 0; start < most_starts && results.size() < runs.size(); ++start) {
        job.input.clear();
        for (const BatchRun* run : std::span(runs).subspan(results.size())) {
            const std::string name = "inputs/" + fingerprint(run->input);
            if (worker.inputs.insert(name).second) {
                worker.sandbox->put(name, run->input);
            }
            job.input += Sandbox::given(name) + ' ' + run->settings + '\n';
        }
        const Outcome outcome = worker.sandbox->run(job);
        std::string_view out = outcome.out;
        std::string_view channel = outcome.channel;
        while (results.size() < runs.size()) {
            auto printed = take_run(out);
            auto sent = take_run(channel);
            if (!printed || !sent) {
                results.push_back({.is_lost = true});
                break;
            }
            results.push_back({sent->second.starts_with("0 "), std::move(printed->first),
                               std::move(sent->first), sent->second.erase(0, 2)});
        }
    }
    results.resize(runs.size());
    return results;
}

}  // namespace kit2048
