//! The game by itself, which is what its web page runs.

fn main() -> misket::Result {
    misket_neighbor::app().run_from_arguments()
}
