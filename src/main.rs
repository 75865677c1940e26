//! The `outflank` program.

/// With the system's allocator, a sixth of the time for a page goes on allocating.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    outflank::run()
}
