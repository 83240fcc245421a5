// Stands in for the limits that an export writes from its problem, so that the programs of this
// folder build where they are.
#pragma once

#include <array>

constexpr int min_rows = 2;
constexpr int max_rows = 8;
constexpr int min_columns = 3;
constexpr int max_columns = 9;
constexpr bool is_square = false;
constexpr bool is_fibonacci = false;
constexpr int rock = -1;
constexpr int largest_input_tile = 1024;
constexpr int search = 3;
constexpr int min_moves = 1;
constexpr int max_moves = 1;
constexpr int max_cases = 0;
constexpr bool asks_score = false;
constexpr std::array<const char*, 4> direction_words{"left", "up", "right", "down"};
constexpr const char* input_pattern = "{rows} {columns}\n{board}";
constexpr const char* output_pattern = "{largest}";
