//! What a hint says.

use crate::{Board, Effort, TooHard};

/// The answer to "what now?".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice<M> {
    /// The first move of a best win.
    Play(M),
    /// There is no win from here. There was one after this many moves.
    GoBack(usize),
    /// There never was.
    Hopeless,
}

/// Advises on the last of `states`, which are a game's positions in order.
pub async fn advise<B: Board>(board: &B, states: &[B::State], effort: &Effort) -> Result<Advice<B::Move>, TooHard> {
    let now = states.len() - 1;
    if let Some(&step) = board.solve(&states[now], effort).await?.as_ref().and_then(|best| best.moves.first()) {
        return Ok(Advice::Play(step));
    }
    // Whatever leads to a win could itself be won, so the positions with a win all come before those without.
    let (mut alive, mut dead) = (0, now);
    while alive < dead {
        let middle = alive.midpoint(dead);
        match board.solve(&states[middle], effort).await? {
            Some(_) => alive = middle + 1,
            None => dead = middle,
        }
    }
    Ok(dead.checked_sub(1).map_or(Advice::Hopeless, Advice::GoBack))
}
