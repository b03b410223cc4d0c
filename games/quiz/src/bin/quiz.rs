//! The quiz by itself, which is what its web page runs.

fn main() -> misket::Result {
    misket_quiz::app().run_from_arguments()
}
