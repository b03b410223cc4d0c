//! Deals boards until one meets a level's spec.

use misket::math::Rng;
use puzzle::{Board, Effort};

use super::{
    Deal, Mat, State, dealer,
    levels::{self, Extra, Role, Spec},
};

/// After so many deals the level's own board is given, so that generating always ends.
const MAX_DEALS: u32 = 50_000;

/// A board like a level's, and its par.
pub async fn generate(like: u32, seed: u64, effort: &Effort) -> (Mat, u32) {
    let spec = levels::spec(like);
    let mut rng = Rng::new(seed ^ u64::from(like) << 56);
    for _ in 0..MAX_DEALS {
        effort.spend(80 * spec.boxes as u32).await;
        if let Some(mat) = dealer::deal(spec, &mut rng).and_then(|deal| Mat::new(deal).ok())
            && let Some(par) = judge(&mat, spec, effort).await
        {
            return (mat, par);
        }
    }
    levels::board(like)
}

/// The board's par, if it plays as the spec asks. The cheap tests come first.
pub async fn judge(mat: &Mat, spec: &Spec, effort: &Effort) -> Option<u32> {
    let par = par(mat, effort).await.filter(|par| spec.par.contains(par))?;
    let tray = mat.needed_tray(effort).await.ok()?;
    // Each extra in focus must matter by itself, and so must all of them together.
    let together = (spec.focus.len() > 1).then_some(spec.focus);
    for extras in spec.focus.chunks(1).chain(together) {
        let plain = Mat::new(without(&mat.deal, extras)).ok()?;
        if self::par(&plain, effort).await == Some(par) && plain.needed_tray(effort).await.ok()? == tray {
            return None;
        }
    }
    // A board at the edge of its role would pass a hundred games by luck, so five hundred must be well inside.
    let (hundred, five_hundred) = match spec.role {
        Role::Easy => ([0..=5, 40..=100], [0..=1, 52..=100]),
        Role::Middle => ([0..=40, 10..=50], [0..=30, 17..=40]),
        Role::Peak => ([30..=85, 0..=15], [40..=76, 0..=9]),
    };
    for (games, [stuck_share, par_share]) in [(100, hundred), (500, five_hundred)] {
        let [stuck, at_par] = naive_games(mat, par, games, effort).await;
        if !stuck_share.contains(&stuck) || !par_share.contains(&at_par) {
            return None;
        }
    }
    Some(par)
}

async fn par(mat: &Mat, effort: &Effort) -> Option<u32> {
    Some(mat.fewest_parks(&mat.start(), effort).await.ok()??.cost)
}

fn without(deal: &Deal, extras: &[Extra]) -> Deal {
    let mut deal = deal.clone();
    for extra in extras {
        match extra {
            Extra::Band => deal.bands.clear(),
            Extra::Clip => deal.clips.clear(),
            Extra::Ink => deal.blots.clear(),
        }
    }
    deal
}

/// How often in a hundred a player gets stuck, and how often makes par, who pulls a match if there is one and else
/// any pencil. The games are the same each time that a board is judged.
async fn naive_games(mat: &Mat, par: u32, games: u32, effort: &Effort) -> [u32; 2] {
    let mut rng = Rng::new(games.into());
    let (mut stuck, mut at_par) = (0, 0);
    let mut choices = Vec::new();
    for _ in 0..games {
        let mut state = mat.start();
        loop {
            choices.clear();
            choices.extend(mat.pulls(&state));
            let is_match = |(pencil, _): &(usize, State)| mat.bundle(*pencil).any(|one| mat.matches(&state, one));
            if choices.iter().any(is_match) {
                choices.retain(is_match);
            }
            let Some(&(_, next)) = choices.get(rng.below(choices.len())) else { break };
            state = next;
        }
        effort.spend(5 * u32::from(state.pulls)).await;
        stuck += u32::from(!mat.is_won(&state));
        at_par += u32::from(mat.is_won(&state) && u32::from(state.parked) == par);
    }
    [stuck, at_par].map(|count| (count * 100 + games / 2) / games)
}
