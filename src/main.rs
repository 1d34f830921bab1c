//! The `nim-bot` executable.

/// Reading an event and writing its answer make many small allocations, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    nim_bot::run()
}
