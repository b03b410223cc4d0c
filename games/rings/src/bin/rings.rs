//! Halkalar by itself, as its web page runs it.

fn main() -> std::process::ExitCode {
    puzzle::main::<misket_rings::Rings>()
}
