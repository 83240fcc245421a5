#include "generator/rapidcheck.hpp"
#include "my_move.hpp"
#include "reference/laws.hpp"

int main() {
    bool all_held = true;
    for (const kit2048::MoveLaw& law : kit2048::move_laws()) {
        all_held &= rc::check(law.name, [&](const kit2048::Board& board, kit2048::Direction to) {
            RC_ASSERT(law.holds(my_move, board, to));
        });
    }
    return all_held ? 0 : 1;
}
