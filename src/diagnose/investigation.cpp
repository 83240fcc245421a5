#include "diagnose/investigation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnose/bench_tests.hpp"
#include "diagnose/cause.hpp"
#include "diagnose/confirmation.hpp"
#include "diagnose/crash.hpp"
#include "diagnose/faults.hpp"
#include "diagnose/undefined.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/problems/sample.hpp"
#include "system/parallel.hpp"
#include "watch/scenes.hpp"
#include "watch/steps.hpp"

namespace kit2048 {
namespace {

constexpr int largest_small_size = 6;

// Whether a function of that name is the guilty one, or is called by it.
bool is_covered_by(const Suspect& guilty, const std::string& function, const Survey& survey) {
    const auto callees = survey.callees.find(guilty.function);
    return guilty.function.name == function ||
           (callees != survey.callees.end() &&
            std::ranges::count(callees->second, function, &Function::name) > 0);
}

int innocence_of(const std::string& function, Topic topic, const Replay& replay) {
    const bool is_cleared = std::ranges::any_of(replay.survey.roles, [&](const auto& entry) {
        return entry.first.name == function && entry.second.is_exact &&
               (entry.second.is_exact_move() || !entry.second.moves_tiles());
    });
    for (const Conviction& conviction : replay.convictions) {
        for (const Suspect& guilty : conviction.guilty) {
            if (is_covered_by(guilty, function, replay.survey) && !is_cleared) {
                return guilty.cause == Cause::state && topic == Topic::state ? -2 : 0;
            }
        }
    }
    const bool is_cured =
        !replay.convictions.empty() && std::ranges::none_of(replay.trials, &Observation::failed);
    return is_cured ? 3 : is_cleared ? 2 : 0;
}

class Investigation {
public:
    Investigation(const Contestant& contestant, const ProgramEvidence& evidence,
                  const Attempt& example, const GradeOptions& options)
        : contestant_(contestant), evidence_(evidence), example_(example), options_(options) {}

    Diagnosis run(Diagnosis diagnosis, const std::vector<Observation>& observations) {
        const bool has_ended = example_.verdict == Verdict::wrong_answer ||
                               (example_.verdict == Verdict::runtime_error &&
                                !is_endless_recursion(example_.outcome, contestant_.program));
        const bool has_one_case = example_.test.input.size() == 1;
        std::vector<Observation> watched;
        if (has_one_case) {
            trials_ = trials_among(example_.observations.front(), observations);
            watched =
                watchable_trials(contestant_.problem, example_.observations.front(), observations);
        }
        build(has_ended && !watched.empty());
        const auto few = watcher_ ? affordable(watched, contestant_, candidates_->workbench)
                                  : std::vector<Observation>();
        replay_ = few.empty() ? Replay() : replay(*watcher_, few);
        is_unsteady_ = !few.empty() && !replay_.fails_as_graded;
        // A fault that needs a large board is often a step past the end of an array.
        const bool seems_undefined = is_unsteady_ || !has_one_case ||
                                     !example_.outcome.succeeded() ||
                                     example_.test.input.front().board.longer_side() >
                                         std::max(largest_small_size, contestant_.problem.rows.min);
        closer_ = seems_undefined ? closer_look(contestant_, example_) : std::nullopt;
        diagnosis = with_closer_look(diagnosis, contestant_, example_, closer_);

        if (suspected_file() != code_->file) {
            build_bench(suspected_file());
        }
        const Code& code = *code_;
        const Patient patient = patient_for(code, seems_undefined, diagnosis.mistake);
        const RepairSearch search = search_for_repair(patient);
        std::vector<Fault> faults =
            search.fixes.empty() ? unrepaired_faults(search, code)
                                 : repaired_faults(search.fixes, patient,
                                                   diagnosis.mistake && search.fixes.size() == 1);
        if (!search.fixes.empty()) {
            diagnosis.mended = with_text(code, applied(code, patch_of(search.fixes)));
        } else if (faults.empty()) {
            diagnosis.scene = facts_of_a_failure();
        }
        if (options_.replay && replay_.fails_as_graded) {
            diagnosis.replay = sightings_of(playthrough_of(*watcher_, watched.front(), replay_));
        }
        return with_faults(diagnosis, faults, example_.verdict);
    }

private:
    void build_bench(std::size_t file) {
        candidates_.reset();
        candidates_.emplace(contestant_.sandbox,
                            code_.emplace(contestant_.sandbox, contestant_.program, file),
                            contestant_.problem.search, options_.jobs);
    }

    // The bench and the watched program, side by side.
    void build(bool is_watched) {
        watchers_sandbox_ = is_watched ? contestant_.sandbox.twin() : nullptr;
        in_parallel(watchers_sandbox_ ? 2 : 1, options_.jobs,
                    [&](std::size_t task, int /*worker*/) {
                        if (task == 0) {
                            build_bench(0);
                        } else {
                            watcher_.emplace(Contestant{contestant_.problem, *watchers_sandbox_,
                                                        contestant_.program, contestant_.leniency},
                                             options_.jobs);
                        }
                    });
    }

    const Outcome& last_outcome() const { return closer_ ? *closer_ : example_.outcome; }

    std::optional<SourceLine> place_of_crash() const {
        const Program& program = contestant_.program;
        const auto crash = program.language->crash(split(last_outcome().err, "\n"), program);
        return crash ? crash->place : std::nullopt;
    }

    std::size_t suspected_file() const {
        const std::vector<ProgramFile>& files = contestant_.program.files;
        const auto crash = place_of_crash();
        const std::string name =
            !replay_.convictions.empty()
                ? replay_.convictions[0].guilty[0].function.file
                : name_in_trace((crash ? *crash->source : files[0].source).name);
        const auto file = std::ranges::find(
            files, name, [](const ProgramFile& each) { return name_in_trace(each.source.name); });
        return file != files.end() ? file - files.begin() : 0;
    }

    std::vector<Source> with_text(const Code& code, const std::string& text) const {
        std::vector<Source> sources = sources_of(contestant_.program);
        sources[code.file].text = text;
        return sources;
    }

    // Those on the line that a sanitizer stopped at, and those that the compiler warned of.
    std::set<std::string> doubted_names(const Code& code) const {
        const auto crash = place_of_crash();
        std::set<std::string> names;
        for (const Token& token : code.all_tokens) {
            if (token.is_name() &&
                ((crash && line_at(code.source.text, token.begin) == crash->line) ||
                 mentions(contestant_.program.warnings, "‘" + std::string(token.text) + "’"))) {
                names.emplace(token.text);
            }
        }
        return names;
    }

    // What it failed before comes first, since it is likeliest to fail that again.
    const std::vector<Test>& suite() {
        if (suite_.empty()) {
            suite_ = tests_of_two_seeds(contestant_.problem, options_.seed);
            std::ranges::stable_partition(suite_, [&](const Test& test) {
                return std::ranges::any_of(evidence_.attempts, [&](const Attempt& attempt) {
                    return attempt.failed() && attempt.test.input == test.input;
                });
            });
        }
        return suite_;
    }

    Confirmation confirm(const std::vector<Source>& sources) {
        mended_.reset();
        const Contestant& mended = mended_.emplace(
            rebuilt_from(sources, contestant_,
                         mended_sandbox_.emplace(options_.isolation, options_.cancellation)));
        if (!mended.program.compilation.succeeded()) {
            return {false};
        }
        const auto failed = mended.attempt(example_.test).failed()
                                ? example_.test
                                : first_failed(mended, suite(), options_.jobs);
        return failed ? Confirmation{false, bench_test_of(contestant_, *failed)}
                      : Confirmation{true};
    }

    Patient patient_for(const Code& code, bool seems_undefined,
                        const std::optional<std::string>& mistake) {
        Patient patient{
            .candidates = *candidates_,
            .tests = {bench_test_of(contestant_, example_.test)},
            .confirm = [this,
                        &code](const std::string& text) { return confirm(with_text(code, text)); },
            .innocence = [this](const std::string& function,
                                Topic topic) { return innocence_of(function, topic, replay_); }};
        for (std::size_t i = 1; i < trials_.size(); ++i) {
            patient.tests.push_back(
                bench_test_of(contestant_, {"", {trials_[i].item}, {trials_[i].expected}}));
        }
        // A program that breaks a limit leaves few observations, and one of many cases none alone.
        for (const Test& test : evidence_.scored) {
            if (patient.tests.size() < 10 && test.input.front().board.longer_side() > 2) {
                patient.tests.push_back(bench_test_of(contestant_, test));
            }
        }
        for (const Test& test : suite()) {
            if (test.input.front().board.longer_side() <= largest_small_size) {
                patient.more_tests.push_back(bench_test_of(contestant_, test));
            }
        }
        patient.seems_to_misscore = mistake && find_mistake(*mistake).cause == Cause::scoring;
        patient.recurses_endlessly = is_endless_recursion(last_outcome(), contestant_.program);
        // Where only the graded build breaks down, the bench has nothing to go by.
        if (!example_.outcome.succeeded() && patient.tests.size() > 1 &&
            candidates_->workbench.is_built() &&
            candidates_->workbench.run({{{}, patient.tests.data()}}).front().has_ended_well &&
            !contestant_.leniency.ignores_exit_status) {
            patient.tests.erase(patient.tests.begin());
        }
        if (contestant_.problem.search && !contestant_.problem.solution) {
            patient.shallow_tests = [this](int moves) {
                return shallow_tests_for(contestant_, trials_, moves);
            };
        }
        if (seems_undefined && contestant_.program.language->build_sanitized != nullptr) {
            patient.doubted = doubted_names(code);
        }
        return patient;
    }

    std::vector<Fault> unrepaired_faults(const RepairSearch& search, const Code& code) {
        std::vector<Fault> faults;
        faults.reserve(replay_.convictions.size());
        for (const Conviction& conviction : replay_.convictions) {
            faults.push_back(fault_of(conviction, replay_));
        }
        const long rounds_of_a_search = 8L
                                        << 2 * std::max(contestant_.problem.search.value_or(0), 5);
        if (example_.verdict >= Verdict::time_limit && example_.verdict <= Verdict::output_limit &&
            search.loop && search.loop->rounds > rounds_of_a_search) {
            faults.push_back(fault_of(*search.loop, code));
        }
        if (!search.stop.empty()) {
            Fault& fault = faults.emplace_back(
                Fault{Cause::search,
                      {},
                      locations_of(search.stop, code, say("with a return added here, it ends"),
                                   Proof::replay)});
            fault.headline = headline_of(fault, say("the recursion does not stop"));
        }
        // Programs with right answers make a sanitizer stop too.
        const bool is_at_fault = !example_.outcome.succeeded() || is_unsteady_;
        if (auto crash = is_at_fault && search.stop.empty() ? fault_of_crash(last_outcome(), code)
                                                            : std::nullopt) {
            if (!crash->cause &&
                is_part_of_a_move(crash->locations.front().function, replay_.survey)) {
                crash->cause = Cause::move;
            }
            crash->headline =
                example_.outcome.succeeded()
                    ? headline_of(*crash,
                                  say("it does something that the language leaves undefined"))
                    : crash->headline;
            faults.insert(faults.begin(), *crash);
        }
        return faults;
    }

    // The conviction that a fix in that function bears out.
    const Conviction* conviction_for(const std::string& function, bool is_only_fix) const {
        const auto found = std::ranges::find_if(replay_.convictions, [&](const Conviction& each) {
            return std::ranges::any_of(each.guilty, [&](const Suspect& guilty) {
                return guilty.kind <= Suspect::Kind::wrong_result
                           ? is_covered_by(guilty, function, replay_.survey)
                           : is_only_fix && each.passed == std::ssize(replay_.trials);
            });
        });
        return found != replay_.convictions.end() ? &*found : nullptr;
    }

    void record_boards(Recording& recording, const Watcher& watcher, bool has_functions) const {
        const Look look = has_functions ? Look::whole : Look::every_line;
        std::vector cases{std::pair(rich_case(contestant_.problem), look)};
        const Case smaller =
            fitted_case(contestant_.problem, {{2, 2, 4}, {4, 0, 8}, {0, 16, 8}}, Direction::left);
        if (smaller.board.rows() == 3 && smaller.board.is_square()) {
            cases.front().first = smaller;
        }
        cases.emplace_back(example_.test.input.front(), look);
        watcher.record(recording, cases);
    }

    std::optional<Cause> traced_cause(const std::vector<Fix>& fixes, std::size_t index,
                                      const Code& code, const std::string& function) {
        const bool has_functions = code.functions.size() > 1;
        const auto record_with = [&](Recording& recording, const std::vector<Fix>& some) {
            if (some.empty()) {
                record_boards(recording, *watcher_, has_functions);
                return;
            }
            Sandbox sandbox(options_.isolation, options_.cancellation);
            const Contestant changed = rebuilt_from(
                with_text(code, applied(code, patch_of(some), true)), contestant_, sandbox);
            if (changed.program.compilation.succeeded()) {
                record_boards(recording, Watcher(changed), has_functions);
            }
        };
        std::vector<Fix> others = fixes;
        others.erase(others.begin() + static_cast<long>(index));
        Recording without(contestant_.problem.rules);
        Recording with(contestant_.problem.rules);
        record_with(without, others);
        record_boards(with, Watcher(*mended_), has_functions);
        const std::string& text = fixes[index].edits.front().patch.front().text;
        const auto called = std::ranges::find_if(code.functions, [&](std::string_view name) {
            return mentions(text, std::string(name) + '(');
        });
        const bool adds_call = called != code.functions.end() &&
                               fixes[index].edits.front().patch.front().where != Where::instead;
        return cause_between(without, with, function, adds_call ? std::string(*called) : "");
    }

    std::vector<Fault> repaired_faults(const std::vector<Fix>& fixes, const Patient& patient,
                                       bool is_named) {
        std::vector<Fault> faults;
        std::set<const Conviction*> drawn;
        for (const Fix& fix : fixes) {
            const std::size_t index = faults.size();
            Fault fault =
                fault_of(fixes, index, patient, static_cast<int>(evidence_.scored.size()));
            const std::string function = fault.locations.front().function;
            const Conviction* const proved = conviction_for(function, fixes.size() == 1);
            const Edit& edit = fix.edits.front();
            if (patient.recurses_endlessly && index == 0) {
                fault.cause = Cause::search;
            } else if (evident_cause(fix)) {
                fault.cause = evident_cause(fix);
            } else if (proved != nullptr) {
                fault.cause = proved->guilty.front().cause;
            } else if (edit.topic != Topic::input_output && edit.family != more_room && watcher_ &&
                       !is_named && can_watch(contestant_.problem, example_.test.input.front())) {
                fault.cause = traced_cause(fixes, index, *code_, function);
            }
            // More room may only hide the step that goes too far.
            if (const auto crash = edit.family == more_room ? fault_of_crash(last_outcome(), *code_)
                                                            : std::nullopt) {
                fault.locations.insert(fault.locations.begin(), crash->locations.front());
                fault.cause = is_part_of_a_move(fault.locations.front().function, replay_.survey)
                                  ? std::optional(Cause::move)
                                  : std::nullopt;
                fault.effect = say("With more room in the array, all {count} tests pass.",
                                   {{"count", evidence_.scored.size()}});
            }
            if (proved != nullptr && !fix.changes_depth && drawn.insert(proved).second) {
                fault.scene = scene_of(proved->guilty.front(), replay_.rules);
            }
            fault.headline = headline_of(fault, patient.recurses_endlessly && index == 0
                                                    ? say("the recursion does not stop")
                                                    : evident_mistake(edit));
            faults.push_back(fault);
        }
        return faults;
    }

    Scene facts_of_a_failure() {
        const auto failure = std::ranges::find_if(replay_.trials, &Observation::failed);
        if (failure == replay_.trials.end() || !contestant_.problem.search ||
            contestant_.problem.asks(Datum::score)) {
            return {};
        }
        Recording recording(replay_.rules);
        const Look look = replay_.survey.callees.size() > 1 ? Look::whole : Look::every_line;
        watcher_->record(recording,
                         {{rich_case(contestant_.problem), Look::start}, {failure->item, look}});
        return scene_of_facts(recording.runs.back(), recording.boards, *failure);
    }

    const Contestant& contestant_;
    const ProgramEvidence& evidence_;
    const Attempt& example_;
    const GradeOptions& options_;
    std::vector<Test> suite_;
    std::optional<Code> code_;
    std::optional<Candidates> candidates_;
    std::unique_ptr<Sandbox> watchers_sandbox_;
    std::optional<Watcher> watcher_;
    bool is_unsteady_ = false;  // Watched, it does not fail as it did when it was graded.
    std::optional<Sandbox> mended_sandbox_;
    std::optional<Contestant> mended_;  // With the latest repair that was put to the whole suite.
    std::vector<Observation> trials_;
    Replay replay_;
    std::optional<Outcome> closer_;
};

}  // namespace

Diagnosis investigated(const Diagnosis& diagnosis, const Contestant& contestant,
                       const ProgramEvidence& evidence, const Attempt& example,
                       const std::vector<Observation>& observations, const GradeOptions& options) {
    // The grade stands, whatever becomes of an experiment, and whatever a program writes into one.
    try {
        return Investigation(contestant, evidence, example, options).run(diagnosis, observations);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        return with_faults(diagnosis, {}, example.verdict);
    }
}

}  // namespace kit2048
