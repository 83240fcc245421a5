// What a case's input has given so far, for those that read one.
#pragma once

#include <utility>

#include "base/input_error.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

struct Given {
    const Problem& problem;
    // What is fixed need not be given.
    int rows = problem.rows.min;
    int columns = problem.column_range().min;
    int count = problem.moves.min;
    std::vector<Direction> moves{};
    bool has_size = false;

    void set(Datum datum, int value) {
        const bool sets_both = datum != Datum::count && (datum == Datum::size || !problem.columns);
        if (sets_both && std::exchange(has_size, true) && value != rows) {
            throw InputError(say("the board must be square"));
        }
        rows = sets_both || datum == Datum::rows ? value : rows;
        columns = sets_both || datum == Datum::columns ? value : columns;
        count = datum == Datum::count ? value : count;
    }
};

// The values that the problem allows for {size}, {rows}, {columns} or {count}.
inline Range range_of(Datum datum, const Problem& problem) {
    return datum == Datum::count     ? problem.moves
           : datum == Datum::columns ? problem.column_range()
                                     : problem.rows;
}

}  // namespace kit2048
