//! Pencils in flight, counting clips and a bump ask nothing of the heap.

#[path = "../../../tests/heap/mod.rs"]
mod heap;

use std::cell::Cell;

use misket::{App, Options, prelude::*};
use misket_pencils::Pencils;
use puzzle::PuzzleGame;

/// The game, with a count of its heap calls.
struct Metered {
    /// The ticks whose update allocated.
    busy_ticks: Cell<u32>,
    game: PuzzleGame<Pencils>,
    calls: Cell<u64>,
}

fn count(calls: &Cell<u64>, work: impl FnOnce()) {
    let before = heap::CALLS.get();
    work();
    calls.set(calls.get() + heap::CALLS.get() - before);
}

impl Game for Metered {
    fn new(ctx: &mut Context) -> Self {
        Self { game: PuzzleGame::new(ctx), calls: Cell::new(0), busy_ticks: Cell::new(0) }
    }

    fn update(&mut self, ctx: &mut Context) {
        let calls = Cell::new(0);
        count(&calls, || self.game.update(ctx));
        self.busy_ticks.set(self.busy_ticks.get() + u32::from(calls.get() > 0));
    }

    fn draw(&self, ctx: &Context, canvas: &mut Canvas) {
        count(&self.calls, || self.game.draw(ctx, canvas));
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        self.game.ui(ctx, ui);
    }
}

#[test]
fn an_animated_frame_leaves_the_heap_alone() {
    let taps = [6, 21, 3, 7].map(|pencil| format!("tap \"Kalem {pencil}\";")).concat();
    let frames = format!("wait 0.25; screenshot \"{}/pencils.png\";", env!("CARGO_TARGET_TMPDIR")).repeat(10);
    // A move is saved, and the first frames of a kind make room that the next ones use.
    let script =
        format!("resize 180 320; wait 1; {taps} {frames} key KeyR; wait 1; {taps} wait 0.05; reset; {frames} check");
    let mut lines = script.split(';').map(|line| line.trim().to_owned()).collect::<Vec<_>>().into_iter();
    let next = move |_: &Context, game: &Metered| loop {
        match lines.next()?.as_str() {
            "reset" => _ = (game.calls.take(), game.busy_ticks.take()),
            // This level has a clock, which is saved once a second.
            "check" => {
                assert!(game.calls.get() == 0 && game.busy_ticks.get() <= 3, "{:?} {:?}", game.calls, game.busy_ticks)
            }
            line => return Some(line.to_owned()),
        }
    };
    let mut options = Options::default();
    (options.headless, options.seed) = (true, Some(1));
    App::new::<Metered>("Memory").giving(json!({ "Level": 40 })).play(options, next).unwrap();
}
