// Puts the boards that the kit asks for in place of the program's own.
#pragma once

#include "runtime/cpp/watcher/processor.hpp"
#include "runtime/cpp/watcher/request.hpp"
#include "runtime/cpp/watcher/values.hpp"

namespace kit2048::watcher {

class Corrector {
public:
    Corrector(const Symbols& symbols, const Request& request);

    void enter(const Function& function, const Link& link);
    // Whether it is waiting for the function's result.
    bool leave(const Link& link);
    void finish_leaving(Address result);

private:
    struct Frame {
        const Function* function;
        const Link* link;
        std::string arguments;
        std::string facts{};
        std::map<const Function*, int> calls{};
        std::map<const Correction*, Cells> sources{};  // As they were when it was entered.
    };

    // Where a slot's cells are. One that does not exist is at 0.
    struct Spots {
        const Shape* integer = nullptr;
        std::vector<Address> addresses{};
    };

    Spots find(const Slot& slot, const std::vector<std::size_t>& cells, const Frame& frame,
               Address result) const;
    void note_source(const Correction& correction, Frame& frame) const;
    void apply(const Correction& correction, const Frame& origin, const Frame& frame,
               Address result) const;
    void apply_at_return(bool to_result, Address result) const;

    const Symbols& symbols_;
    const Request& request_;
    std::map<const Function*, std::string> names_;  // Of those that a correction names.
    std::vector<Frame> frames_;
};

}  // namespace kit2048::watcher
