//! The pencil puzzle by itself, which is what its web page runs.

fn main() -> std::process::ExitCode {
    puzzle::main::<misket_pencils::Pencils>()
}
