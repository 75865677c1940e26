//! Tools for working on Outflank: training, matches and load tests.

fn main() -> std::process::ExitCode {
    outflank::run_lab()
}
