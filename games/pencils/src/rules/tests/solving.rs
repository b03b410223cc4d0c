use std::collections::BTreeMap;

use super::{reference::Plain, *};

fn solve(mat: &Mat, state: &State) -> Option<Solution<usize>> {
    finish(async |effort| mat.solve(state, effort).await).unwrap()
}

/// Par and the needed tray. The moves are checked on the way.
fn rate(mat: &Mat) -> (Option<u32>, Option<u32>) {
    let par = solve(mat, &mat.start()).map(|win| {
        let end = after(mat, &win.moves);
        assert!(mat.is_won(&end) && mat.count(&end) == win.cost, "{mat}");
        win.cost
    });
    (par, finish(async |effort| mat.needed_tray(effort).await).unwrap())
}

#[test]
fn known_boards_get_their_par_and_tray() {
    assert_eq!(rate(&TIGHT.parse().unwrap()), (Some(4), Some(5)));
    assert_eq!(rate(&open("rg", "rrrggg", "")), (Some(0), Some(1)));
    assert_eq!(rate(&open("rgb", "rrrgggbbb", "clip=0:8")), (None, Some(7)));
    assert_eq!(rate(&open("rgb", "rrrgggbbb", "clip=0:9")), (None, None));
    assert_eq!(rate(&"6x1|r|r0,0R2 r3,0L2 r4,0R2".parse().unwrap()), (None, None));
}

#[test]
fn par_and_tray_are_those_of_a_search_that_tries_everything() {
    let mut kinds = BTreeMap::new();
    for seed in seeds(500) {
        let mat = any_board(2 + seed as usize % 3, &mut Rng::new(seed));
        let plain = |slots| Plain::new(&mat.deal, slots).fewest_parks(&mut BTreeMap::new());
        let tray = plain(99).and_then(|_| (1..).find(|&slots| plain(slots as usize).is_some()));
        assert_eq!(rate(&mat), (plain(5), tray), "{mat}");
        *kinds.entry(tray).or_insert(0) += 1;
    }
    assert!([None, Some(1), Some(3), Some(5), Some(6)].iter().all(|tray| kinds.contains_key(tray)), "{kinds:?}");
}

#[test]
fn the_largest_boards_are_solved_within_the_bound() {
    for seed in seeds(60) {
        let mat = any_board(10, &mut Rng::new(seed));
        let (par, tray) = rate(&mat);
        assert_eq!(par.is_some(), tray.is_some_and(|tray| tray <= 5), "{mat}");
    }
}

#[test]
fn following_hints_from_anywhere_wins_with_the_fewest_parks_left() {
    for seed in seeds(40) {
        let mut rng = Rng::new(seed);
        let (mat, _) = Mat::level(1 + seed as u32 % 40);
        let (mut state, mut plain) = (mat.start(), Plain::new(&mat.deal, 5));
        for pencil in (0..12).map(|_| rng.below(mat.deal.pencils.len())) {
            if let Some(next) = plain.pull(pencil) {
                (state, plain) = (mat.pull(&state, pencil).unwrap(), next);
            }
        }
        let best = plain.fewest_parks(&mut BTreeMap::new()).map(|left| plain.parked + left);
        while let Some(pencil) = solve(&mat, &state).and_then(|win| win.moves.first().copied()) {
            state = mat.pull(&state, pencil).unwrap();
        }
        assert_eq!(mat.is_won(&state).then(|| mat.count(&state)), best, "{mat}");
    }
}

#[test]
fn a_search_past_its_bound_is_refused_with_the_bound() {
    let (mat, _) = Mat::level(40);
    let search = finish(async |effort| mat.search(&mat.start(), |_, next| next.parked, 20, effort).await);
    assert_eq!(search, Err(TooHard { states: 20 }));
}

/// The plain rules are too slow for boards of this size, so this search uses the real ones, and still skips no pull.
#[test]
fn the_short_cuts_lose_nothing_on_larger_boards() {
    fn fewest_parks(mat: &Mat, state: &State, known: &mut BTreeMap<u32, Option<u32>>) -> Option<u32> {
        if mat.is_won(state) {
            return Some(0);
        } else if let Some(&answer) = known.get(&state.gone) {
            return answer;
        }
        let parks =
            |(_, next): (_, State)| Some(u32::from(next.parked - state.parked) + fewest_parks(mat, &next, known)?);
        let answer = mat.pulls(state).filter_map(parks).min();
        known.insert(state.gone, answer);
        answer
    }
    for seed in seeds(30) {
        let mat = any_board(5 + seed as usize % 3, &mut Rng::new(seed));
        let with = |slots: u32| fewest_parks(&mat, &State::with_slots(slots as u8), &mut BTreeMap::new());
        let (par, tray) = rate(&mat);
        assert_eq!(par, with(5), "{mat}");
        assert!(tray.is_none_or(|tray| with(tray).is_some() && with(tray - 1).is_none()), "{mat}");
    }
}
