use puzzle::LEVELS;

use super::{super::levels::spec, *};

fn generate(level: u32, seed: u64) -> (Board, u32) {
    finish(async |effort| Board::generate(level, seed, effort).await)
}

/// Checks a board against its level's spec, with the plain rules as the judge of its moves.
fn check(level: u32, board: &Board, par: u32) {
    let (spec, text) = (spec(level), board.to_string());
    let plain = Plain::new(&text);
    assert_eq!((plain.rows.len(), plain.rows[0].len()), (spec.rings, spec.notches.into()), "{text}");
    assert_eq!((&plain.gears[..], &plain.locks[..]), (spec.gears, spec.locks), "{text}");
    let counts = b"rgbypo".map(|color| plain.rows[0].iter().filter(|&&letter| letter == color).count());
    assert_eq!(counts.iter().filter(|&&count| count > 0).count(), spec.colors, "{text}");
    assert!(counts.iter().all(|&count| count <= 2) && spec.spokes.contains(&counts.iter().sum()), "{text}");
    assert!(spec.par.contains(&par) && board.complete_spokes(&board.start()) == 0, "{text}");

    let moves = solve(board, &board.start()).unwrap();
    assert!(moves.len() == par as usize && plain.clone().wins_by(&moves), "{text}");
    for gear in spec.gears {
        let gears = spec.gears.iter().copied().filter(|other| other != gear).collect();
        assert!(!Plain { gears, ..plain.clone() }.wins_by(&moves), "{text} doesn't need gear {gear}");
    }
}

/// After a change to the specs or the generator, `MISKET_BLESS=1` writes the new boards.
#[test]
fn the_shipped_boards_are_what_the_generator_gives() {
    if std::env::var_os("MISKET_BLESS").is_some() {
        let generated = (1..=LEVELS).map(|level| generate(level, level.into()));
        let lines: String = generated.map(|(board, par)| format!("{par} {board}\n")).collect();
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/levels.txt"), lines).unwrap();
    }
    assert_eq!((1..=LEVELS).try_for_each(puzzle::prove_level::<Board>), Ok(()));
}

#[test]
fn brute_force_proves_every_par() {
    for level in 1..=LEVELS {
        let (board, par) = Board::level(level);
        check(level, &board, par);
        assert_eq!(Plain::new(&board.to_string()).par(), Some(par as usize), "level {level}");
    }
}

#[test]
fn any_seed_gives_a_board_of_its_own_that_meets_the_spec() {
    for level in 1..=LEVELS {
        let boards: Vec<_> = seeds(6).chain([u64::MAX]).map(|seed| generate(level, seed)).collect();
        boards.iter().for_each(|(board, par)| check(level, board, *par));
        assert!(boards.iter().any(|other| *other != boards[0]), "level {level} has only one board");
    }
}

#[test]
fn specs_are_fair() {
    for spec in (1..=LEVELS).map(spec) {
        assert!(*spec.spokes.end() <= 2 * spec.colors);
        assert!(spec.gears.len() < 3 || spec.notches == 12);
        let is_free = |ring| !spec.locks.contains(&ring);
        let is_driven = |ring| {
            spec.gears.iter().any(|&gear| gear == ring && is_free(ring + 1) || gear + 1 == ring && is_free(gear))
        };
        assert!(spec.locks.iter().copied().all(is_driven));
    }
}

#[test]
fn the_backward_drag_is_taught_on_the_first_level_that_needs_it() {
    let needs_it = |&level: &u32| {
        let (board, par) = Board::level(level);
        let wins = finish(async |effort| solver::all_shortest(&board, par, u32::MAX, effort).await).unwrap();
        wins.iter().all(|win| win.iter().any(|turn| !turn.clockwise))
    };
    assert_eq!((1..=LEVELS).find(needs_it).and_then(Idea::of_level), Some(Idea::Backward));
}
