//! The `nim-bot` executable.

fn main() -> std::process::ExitCode {
    nim_bot::run()
}
