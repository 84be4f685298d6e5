// bsxmud's fixed limits, as docs/limits.md states them. Those that an admin can set are in
// config.h.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mud {

// The compiler
constexpr std::size_t max_source_bytes = 4 << 20;  // a file and all that it includes
constexpr std::size_t max_tokens = 1'000'000;      // counting all that macros expand to
constexpr std::size_t max_literal_bytes = 4096;    // FluffOS's limit
constexpr int max_include_depth = 32;
constexpr int max_macro_depth = 100;  // macro calls in the arguments of macro calls
constexpr int max_nesting = 500;      // blocks, brackets and operators around one operand
constexpr std::size_t max_locals = 255;
constexpr std::size_t max_members = 65'535;  // functions or variables, with the inherited ones
constexpr int max_load_depth = 30;

// The interpreter
constexpr std::size_t max_stack_values = 65'536;
constexpr std::size_t max_native_stack_bytes = 3 << 20;
constexpr std::int64_t max_growth_bytes = 512 << 20;  // of the process, in one evaluation
constexpr int max_value_depth = 100;                  // to save, restore or print
constexpr int max_print_indent = 20;                  // of %O, which then writes "..."
constexpr std::size_t max_save_bytes = 16 << 20;
constexpr std::size_t max_call_outs = 100'000;
constexpr int max_immediate_call_outs = 1000;   // call_out(f, 0) in one tick
constexpr std::size_t max_command_bytes = 999;  // of command(), as on FluffOS

// The network
constexpr std::size_t max_line_bytes = 32 << 10;
constexpr std::size_t max_unsent_bytes = 4 << 20;
constexpr std::size_t max_connections = 8192;
constexpr std::size_t max_http_header_bytes = 16 << 10;
constexpr std::size_t max_websocket_message_bytes = 64 << 10;
constexpr std::size_t max_http_file_bytes = 8 << 20;
constexpr int http_timeout_seconds = 30;

}  // namespace mud
