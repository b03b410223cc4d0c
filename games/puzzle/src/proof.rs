//! For tests and benchmarks: that a level is what it claims to be, and that its hints can be followed.

use misket::serde_json::Value;

use crate::{Board, finish};

/// Checks that a level is the board that its spec generates with its number as the seed, that the solver finds its
/// par, and that the solver's moves win it at par by the rules.
pub fn prove_level<B: Board>(number: u32) -> Result<(), String> {
    let fail = |why: String| format!("level {number}: {why}");
    let (board, par) = B::level(number);
    let (generated, its_par) = finish(async |effort| B::generate(number, number.into(), effort).await);
    if (&generated, its_par) != (&board, par) {
        return Err(fail(format!("its spec gives {generated} with par {its_par}, not {board} with par {par}")));
    }
    let best = finish(async |effort| board.solve(&board.start(), effort).await);
    let best = best.ok().flatten().ok_or_else(|| fail("the solver finds no win".into()))?;
    let end = best.moves.iter().try_fold(board.start(), |state, &step| board.play(&state, step).map(|(next, _)| next));
    let end = end.map_err(|refusal| fail(format!("a move of the solution is refused: {refusal:?}")))?;
    if board.is_won(&end) && best.cost == par && board.count(&end) == par {
        Ok(())
    } else {
        Err(fail(format!("{best:?} doesn't win at par {par}")))
    }
}

/// The script lines with which a finger does what the pointing hand shows, from a game's `state`.
pub fn follow_hand(state: &Value) -> Option<String> {
    let points = state["hand"].as_array()?;
    let phases = ["down"].into_iter().chain(std::iter::repeat("move"));
    let steps = phases.zip(points).chain(points.last().map(|last| ("up", last)));
    Some(steps.map(|(phase, point)| format!("touch 1 {phase} {} {}\n", point[0], point[1])).collect())
}
