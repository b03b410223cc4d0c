//! Shortest wins, by A* over the rules' own moves.

use std::collections::hash_map::Entry;

use puzzle::{Board as _, Effort, TooHard};
use rustc_hash::FxHashMap;

use super::{
    Board, Offsets, State, Turn,
    estimate::{Estimate, index},
};

/// A search that has met this many states, or whose estimate has weighed as many, is given up.
pub const MOST_STATES: u32 = 2_000_000;

/// A state, and the best way to it so far.
struct Node {
    state: State,
    parent: u32,
    /// The last move's place among the board's legal ones.
    turn: u8,
}

/// One shortest win from `from`, if there is any.
pub async fn shortest(
    board: &Board,
    from: &State,
    most_states: u32,
    effort: &Effort,
) -> Result<Option<Vec<Turn>>, TooHard> {
    let mut estimate = Estimate::new(board);
    if !estimate.is_balanced(from) || estimate.moves_left(from).is_none() {
        return Ok(None);
    }
    let turns = distinct_turns(board);
    let mut nodes = vec![Node { state: State { moves: 0, ..*from }, parent: 0, turn: 0 }];
    let mut fewest = FxHashMap::from_iter([(key(board, from), 0)]);
    // Nodes wait by the length of the best win that they might lie on. Taking the newest first dives towards it.
    let mut waiting = vec![vec![0]];
    let mut length = 0;
    while let Some(bucket) = waiting.get_mut(length) {
        let Some(parent) = bucket.pop() else {
            length += 1;
            continue;
        };
        let state = nodes[parent as usize].state;
        if board.is_won(&state) {
            return Ok(Some(path(&nodes, parent, &turns)));
        }
        if fewest[&key(board, &state)] < state.moves {
            continue;
        }
        for (nth, &turn) in turns.iter().enumerate().rev() {
            let (next, _) = board.turn(&state, turn);
            match fewest.entry(key(board, &next)) {
                Entry::Occupied(known) if *known.get() <= next.moves => continue,
                entry => entry.insert_entry(next.moves),
            };
            if let Some(left) = estimate.moves_left(&next) {
                let length = next.moves as usize + usize::from(left);
                waiting.resize_with(waiting.len().max(length + 1), Vec::new);
                waiting[length].push(nodes.len() as u32);
                nodes.push(Node { state: next, parent, turn: nth as u8 });
            }
        }
        if estimate.states.max(fewest.len() as u32) > most_states {
            return Err(TooHard { states: most_states });
        }
        effort.spend(turns.len() as u32 + estimate.take_work()).await;
    }
    Ok(None)
}

/// The legal moves, taps first, less any that does just what an earlier one does. So a hint is a tap where it can be.
fn distinct_turns(board: &Board) -> Vec<Turn> {
    let effect = |turn| board.relative(board.shifted(Offsets::default(), board.travel(turn)));
    let mut distinct: Vec<Turn> = Vec::new();
    for clockwise in [true, false] {
        for turn in board.turns().filter(|turn| turn.clockwise == clockwise) {
            if distinct.iter().all(|&earlier| effect(earlier) != effect(turn)) {
                distinct.push(turn);
            }
        }
    }
    distinct
}

/// Every win of a board whose par is `par`, or `None` if finding them takes more than `most_steps`.
pub async fn all_shortest(board: &Board, par: u32, most_steps: u32, effort: &Effort) -> Option<Vec<Vec<Turn>>> {
    let mut estimate = Estimate::new(board);
    let (mut wins, mut path) = (Vec::new(), Vec::new());
    let mut untried: Vec<_> = board.turns().map(|turn| (board.start(), turn)).collect();
    for _ in 0..most_steps {
        let Some((state, turn)) = untried.pop() else { return Some(wins) };
        path.truncate(state.moves as usize);
        path.push(turn);
        let (next, _) = board.turn(&state, turn);
        match estimate.moves_left(&next) {
            Some(0) => wins.push(path.clone()),
            Some(left) if next.moves + u32::from(left) <= par => untried.extend(board.turns().map(|turn| (next, turn))),
            _ => {}
        }
        effort.spend(1 + estimate.take_work()).await;
    }
    None
}

/// The same for two states that play alike: twelve bits for the setting, and twelve for each ring's gems.
fn key(board: &Board, state: &State) -> u64 {
    state.gems.iter().fold(index(board.relative(state.offsets)) as u64, |key, &gems| key << 12 | u64::from(gems))
}

fn path(nodes: &[Node], last: u32, turns: &[Turn]) -> Vec<Turn> {
    let back = std::iter::successors(Some(&nodes[last as usize]), |node| Some(&nodes[node.parent as usize]));
    let mut moves: Vec<_> =
        back.take_while(|node| node.state.moves > 0).map(|node| turns[usize::from(node.turn)]).collect();
    moves.reverse();
    moves
}
