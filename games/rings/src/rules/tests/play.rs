use puzzle::Table;

use super::*;

fn turn(text: &str) -> Turn {
    text.to_owned().try_into().unwrap()
}

fn par(text: &str) -> Option<usize> {
    let board = board(text);
    solve(&board, &board.start()).map(|moves| moves.len())
}

#[test]
fn gears_double_inwards_and_run_along_a_chain() {
    let rings = "12|r...........|r...........|r...........|r...........";
    let travel = |lists: &str, step| board(&format!("{rings}{lists}")).travel(turn(step));
    assert_eq!(travel("", "1+"), [0, 1, 0, 0]);
    assert_eq!(travel("|g=0,1,2", "0+"), [1, -2, 4, -8]);
    assert_eq!(travel("|g=0,1,2", "2-"), [-1, 1, -1, 2]);
    assert_eq!(travel("|g=0,2", "1+"), [-1, 1, 0, 0]);
    assert_eq!(travel("|g=0,1|l=1", "0-"), [-1, 2, -4, 0]);
}

#[test]
fn locked_and_missing_rings_are_refused() {
    let board = board("8|r.......|.r......|g=0|l=1");
    assert_eq!(board.play(&board.start(), turn("1+")), Err(Refusal::Locked));
    assert_eq!(board.play(&board.start(), turn("2+")), Err(Refusal::NoSuchRing));
    assert_eq!(board.play(&board.start(), Turn { ring: usize::MAX, clockwise: true }), Err(Refusal::NoSuchRing));
}

#[test]
fn only_full_spokes_of_one_colour_clear() {
    let board = board("8|r.g.b.y.|.r.g.y..");
    let (state, outcome) = board.play(&board.start(), turn("0+")).unwrap();
    assert_eq!(outcome.cleared().collect::<Vec<_>>(), [1, 3]);
    assert_eq!((state.gems(), board.is_won(&state)), (3, false));
}

#[test]
fn known_boards_have_their_pars() {
    assert_eq!(par("8|r.......|.r......|g=0"), Some(2));
    assert_eq!(par("8|r.......|r......."), Some(2), "a spoke that starts complete has to be made again");
    assert_eq!(par("8|........|........"), Some(0));
    assert_eq!(par("8|r.......|.g......"), None);
    assert_eq!(par("8|r.......|r.......|l=0,1"), None);
    assert_eq!(par("12|r...........|.r..........|g=0|l=1"), None, "the rings only ever part by threes");
    assert_eq!(par("12|rrggbbyyppoo|rgbyporgbypo|oopprrggbbyy|rgbyporgbypp"), None, "one purple too many");
}

#[test]
fn the_solver_agrees_with_brute_force_on_any_board() {
    let mut winnable = [0, 0];
    for seed in seeds(250) {
        let text = random_text(&mut Rng::new(seed));
        let moves = solve(&board(&text), &board(&text).start());
        assert_eq!(moves.as_ref().map(Vec::len), Plain::new(&text).par(), "{text}");
        winnable[usize::from(moves.is_some())] += 1;
        assert!(moves.is_none_or(|moves| Plain::new(&text).wins_by(&moves)), "{text}");
    }
    assert!(winnable.iter().all(|&count| count > 30), "too few of one kind: {winnable:?}");
}

#[test]
fn a_search_is_given_up_past_its_limit() {
    let board = board("12|rrrgggbbbyyy|rgbyrgbyrgby|ryybggrbrgby|bgrygbrrybyg");
    let answer = finish(async |effort| solver::shortest(&board, &board.start(), 5_000, effort).await);
    assert_eq!(answer, Err(TooHard { states: 5_000 }));
}

#[test]
fn a_crowded_board_is_given_up_after_bounded_work() {
    let board = board("12|rgbyporgbypo|gbrpoyrbgyop|ybogrpopbgyr|porybgbgyrop|g=0,1,2");
    let mut task =
        puzzle::Task::new(async move |effort| solver::shortest(&board, &board.start(), 20_000, effort).await);
    assert_eq!(task.advance(10 * 20_000), Some(Err(TooHard { states: 20_000 })));
}

#[test]
fn from_anywhere_on_any_level_every_hint_brings_the_win_one_move_nearer() {
    for (level, seed) in (1..=puzzle::LEVELS).flat_map(|level| seeds(8).map(move |seed| (level, seed))) {
        let (board, mut rng) = (Board::level(level).0, Rng::new(seed));
        let turns: Vec<_> = board.turns().collect();
        let wander = |state, _| board.turn(&state, turns[rng.below(turns.len())]).0;
        let mut state = (0..seed % 8 * 4).fold(board.start(), wander);
        let distance = solve(&board, &state).expect("no level has a dead end").len();
        for left in (1..=distance).rev() {
            let moves = solve(&board, &state).unwrap();
            assert_eq!(moves.len(), left, "level {level}, seed {seed}");
            state = board.turn(&state, moves[0]).0;
        }
        assert!(board.is_won(&state));
    }
}

#[test]
fn undo_restores_every_earlier_state() {
    for seed in seeds(100) {
        let mut rng = Rng::new(seed);
        let mut table = Table::new(board(&random_text(&mut rng)), Default::default());
        let mut earlier = Vec::new();
        for _ in 0..30 {
            let (before, step) = (*table.state(), Turn { ring: rng.below(4), clockwise: rng.chance(0.5) });
            match table.play(step) {
                Ok(_) => earlier.push((Some(step), before)),
                Err(_) => assert_eq!(*table.state(), before),
            }
        }
        for before in earlier.into_iter().rev() {
            assert_eq!((table.undo(), *table.state()), before);
        }
    }
}
