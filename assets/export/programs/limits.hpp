// Stands in for the limits that an export writes from its problem's table entry, so that the
// programs of this folder build where they are.
#pragma once

enum class Layout { one_search, many_moves, one_move };

constexpr Layout layout = Layout::one_search;
constexpr int moves = 5;
constexpr int min_size = 1;
constexpr int max_size = 20;
constexpr int max_cases = 1;
constexpr int largest_input_tile = 1024;
constexpr const char* case_label = "#x";
