#include "runtime/cpp/watcher/recorder.hpp"

#include <exception>

#include "runtime/cpp/watcher/trace.hpp"

namespace kit2048::watcher {
namespace {

constexpr int calls_before_muting = 200;
constexpr long most_calls = 40'000;

// The stack still holds the boards of earlier calls, which must not pass for this one's. Integers
// get 0, on which a program that forgets to set them most often relies.
void blank_locals(const Function& function, Address frame_base) {
    for (const Variable& variable : function.variables) {
        if (variable.scope != "local") {
            continue;
        }
        const Shape& shape = *variable.shape;
        if (shape.has_variable_length() && variable.location.size() == 2) {
            const Address its_pointer = frame_base + variable.location.front().number;
            std::memset(pointer_to(its_pointer), 0, sizeof(Address));
        } else if (variable.location.size() == 1 || &shape == function.result) {
            // A local that will be returned is built in its caller's frame.
            std::memset(pointer_to(evaluate(variable.location, frame_base)),
                        shape.kind == Kind::integer ? 0 : blank_byte, shape.size);
        }
    }
}

bool exists(const Variable& variable, const Function& function, Moment moment) {
    if (moment == Moment::entering) {
        return variable.scope != "local" && !(function.is_constructor && variable.name == "this");
    }
    return moment == Moment::running || !variable.shape->has_variable_length();
}

bool is_in_scope(const Variable& variable, Address code) {
    std::optional<Dwarf_Die> block = variable.block;
    return !block || variable.routes.empty() || dwarf_haspc(&*block, code) == 1;
}

}  // namespace

Look Recorder::look(Moment moment) {
    Frame& frame = frames_.back();
    Look seen{request_.board_size, frame.link->frame_base(), is_detailed_};
    for (const Variable& variable : symbols_.globals) {
        seen.at(variable, globals_);
    }
    for (const Variable& variable : frame.function->variables) {
        if (exists(variable, *frame.function, moment) && is_in_scope(variable, frame.code)) {
            seen.at(variable, frame.written);
        }
    }
    return seen;
}

std::string Recorder::changes(Moment moment) {
    Look seen = look(moment);
    frames_.back().record->touches_grids |= seen.has_grid;
    return std::move(seen.lines);
}

void Recorder::write_at(const std::string& values) {
    if (is_detailed_ && request_.lines-- <= 0) {
        cut_trace();
    }
    const Frame& frame = frames_.back();
    write_trace("at " + frame.function->file + ' ' + std::to_string(symbols_.line_at(frame.code)) +
                '\n' + values);
}

void Recorder::begin_detail_if_due() {
    if (events_ == request_.from && !is_detailed_) {
        is_detailed_ = true;
        write_trace("detail\n");
        set_breakpoints(symbols_);
    }
}

void Recorder::count_event() {
    ++events_;
    begin_detail_if_due();
}

void Recorder::enter(Address start, const Link& link) {
    const auto found = symbols_.functions.find(start);
    if (found == symbols_.functions.end()) {
        return;
    }
    const Function& function = found->second;
    Record& record = records_[start];
    if (!frames_.empty()) {
        frames_.back().record->callees[start] = &record;
    }
    blank_locals(function, link.frame_base());
    if (record.is_muted && !is_detailed_) {
        return;
    }
    begin_detail_if_due();
    if (++calls_ > most_calls) {
        cut_trace();
    }
    if (!frames_.empty()) {
        // Library code and muted functions may lie between the two.
        try_reading([&] {
            const Link* callee = &link;
            while (callee->caller != frames_.back().link && callee->caller > callee) {
                callee = callee->caller;
            }
            if (frames_.back().holds(callee->return_address - 1)) {
                frames_.back().code = callee->return_address - 1;
            }
            return true;
        });
        write_at(changes());
    }
    frames_.push_back({start, &function, &record, &link, start});
    std::string line =
        "call " + function.file + ' ' + std::to_string(function.line) + ' ' + function.name;
    for (const Variable& variable : function.variables) {
        if (variable.scope == "argument" && !variable.is_captured) {
            line += argument_text(variable, link.frame_base());
        }
    }
    write_trace(line + '\n' + look(Moment::entering).lines);
    count_event();
}

void Recorder::reach_line(const Stop& stop) {
    if (frames_.empty() || frames_.back().link != stop.link || !frames_.back().holds(stop.code)) {
        return;
    }
    if (const std::string values = changes(); !values.empty()) {
        write_at(values);
    }
    frames_.back().code = stop.code;
}

void Recorder::leave(Link& link, Address code) {
    if (frames_.empty() || frames_.back().link != &link) {
        return;
    }
    if (!is_detailed_) {
        frames_.back().code = code;
    }
    const std::string values = changes(Moment::leaving);
    write_at(is_detailed_ ? values : "");
    write_trace("return\n" + (is_detailed_ ? "" : values));
    if (frames_.back().function->result_routes.empty() || std::uncaught_exceptions() > 0) {
        pop_frame();
    } else {
        intercept_result(link);
    }
}

void Recorder::finish_leaving(Address result) {
    const Frame& frame = frames_.back();
    if (const Address address = address_of_result(*frame.function->result, result)) {
        Look seen{request_.board_size, 0, true};
        seen.at_result(*frame.function, address);
        frame.record->touches_grids |= seen.has_grid;
        write_trace(seen.lines);
    }
    pop_frame();
}

void Recorder::pop_frame() {
    Record& record = *frames_.back().record;
    frames_.pop_back();
    bool is_dull = ++record.calls >= calls_before_muting && !record.touches_grids;
    for (const auto& [start, callee] : record.callees) {
        is_dull = is_dull && callee->is_muted;
    }
    record.is_muted = is_dull;
    count_event();
}

}  // namespace kit2048::watcher
