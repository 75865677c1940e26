//! Tools for working on Outflank. They are not installed for users.

/// Runs the `lab` program with the process's arguments.
pub fn run() -> std::process::ExitCode {
    crate::cli::report(Ok(()))
}
