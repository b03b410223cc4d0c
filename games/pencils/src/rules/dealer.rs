//! One random deal for a spec. It can be cleared with a large enough tray; the generator judges the rest.
//!
//! Sticks without a direction are packed onto the mat, and lifted off one by one, each pointing the way that it left.
//! Colours, clips and ink are then laid along that order.

use misket::{glam::IVec2, math::Rng};

use super::{BOXFUL, Blot, Clip, Colour, Deal, Pencil, levels::Spec, mat::MAX_SIZE};

/// The share of the mat that pencils cover, in hundredths.
const COVER: i32 = 80;
/// How many pulls too early a pencil that is meant to park may come.
const FURTHEST_PARK: usize = 7;

/// The pencils of one pull.
type Lift = Vec<Pencil>;

pub fn deal(spec: &Spec, rng: &mut Rng) -> Option<Deal> {
    let mut lifts = lift(pack(spec, rng)?, spec, rng)?;
    let boxes = row_of_boxes(spec, rng);
    paint(&mut lifts, &boxes, spec, rng);

    // Numbered as they lie, so that the numbers give nothing away.
    let mut pencils = lifts.concat();
    pencils.sort_by_key(|pencil| (pencil.eraser.y, pencil.eraser.x));
    let mut deal = Deal { size: spec.size, boxes, pencils, ..Deal::default() };
    for lift in &lifts {
        if let [a, b] = lift[..] {
            let (a, b) = (deal.pencil_at(a.eraser)?, deal.pencil_at(b.eraser)?);
            deal.bands.push([a.min(b), a.max(b)]);
        }
    }
    deal.bands.sort();
    add_clips(&mut deal, &lifts, spec.clips, rng)?;
    add_blots(&mut deal, &lifts, spec.blots, rng)?;
    Some(deal)
}

/// Removes one at random.
fn draw<T>(from: &mut Vec<T>, rng: &mut Rng) -> Option<T> {
    (!from.is_empty()).then(|| from.swap_remove(rng.below(from.len())))
}

fn cells(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
}

fn bits(cells: impl Iterator<Item = IVec2>) -> u128 {
    cells.fold(0, |all, cell| all | 1 << (cell.y * MAX_SIZE.x + cell.x))
}

fn pack(spec: &Spec, rng: &mut Rng) -> Option<Vec<Pencil>> {
    let mut lengths = vec![2; spec.boxes * BOXFUL];
    let mut room: Vec<usize> = (0..lengths.len()).flat_map(|stick| [stick; 2]).collect();
    for _ in 2 * lengths.len() as i32..spec.size.element_product() * COVER / 100 {
        lengths[draw(&mut room, rng)?] += 1;
    }
    let (mut sticks, mut taken) = (Vec::new(), 0);
    for length in [4, 3, 2] {
        let mut places: Vec<Pencil> = cells(spec.size)
            .flat_map(|eraser| {
                [IVec2::X, IVec2::Y].map(|heading| Pencil { colour: Colour::Red, eraser, heading, length })
            })
            .filter(|stick| stick.tip().cmplt(spec.size).all())
            .collect();
        for _ in lengths.iter().filter(|&&other| other == length) {
            let stick = std::iter::from_fn(|| draw(&mut places, rng)).find(|stick| bits(stick.cells()) & taken == 0)?;
            taken |= bits(stick.cells());
            sticks.push(stick);
        }
    }
    Some(sticks)
}

fn lift(sticks: Vec<Pencil>, spec: &Spec, rng: &mut Rng) -> Option<Vec<Lift>> {
    let full = bits(sticks.iter().flat_map(|stick| stick.cells()));
    let mut ways: Vec<(Pencil, u128)> = (sticks.into_iter())
        .flat_map(|stick| [stick, Pencil { eraser: stick.tip(), heading: -stick.heading, ..stick }])
        .map(|pencil| (pencil, bits(pencil.path(spec.size))))
        .collect();
    let (mut lifts, mut taken, mut bands) = (Vec::new(), full, 0);
    while taken != 0 {
        let free = || ways.iter().filter(|(_, path)| path & taken == 0);
        // A pencil that was blocked at the start makes a deeper puzzle, so it gets more tickets.
        let tickets =
            |&(pencil, path): &(Pencil, u128)| std::iter::repeat_n(pencil, if path & full == 0 { 1 } else { 4 });
        let mut lift = vec![draw(&mut free().flat_map(tickets).collect(), rng)?];
        if bands < spec.bands
            && let Some(&(partner, _)) = free().find(|(other, _)| are_abreast(lift[0], *other))
            && rng.chance(0.6)
        {
            lift.push(partner);
            bands += 1;
        }
        taken &= !bits(lift.iter().flat_map(|pencil| pencil.cells()));
        ways.retain(|(pencil, _)| bits(pencil.cells()) & taken != 0);
        lifts.push(lift);
    }
    (bands == spec.bands).then_some(lifts)
}

/// Whether two pencils point the same way and lie side by side for long enough to wear a band.
fn are_abreast(a: Pencil, b: Pencil) -> bool {
    let beside = |side: IVec2| a.cells().filter(|&cell| b.covers(cell + side)).count() >= 2;
    a.heading == b.heading && (beside(a.heading.perp()) || beside(-a.heading.perp()))
}

/// Every colour comes once before any comes again, and none twice running.
fn row_of_boxes(spec: &Spec, rng: &mut Rng) -> Vec<Colour> {
    // The last two colours are the least distinct, and are kept for the levels that need them.
    let mut palette = Colour::ALL[..spec.colours.max(4)].to_vec();
    let mut boxes: Vec<Colour> = (0..spec.colours).filter_map(|_| draw(&mut palette, rng)).collect();
    while boxes.len() < spec.boxes {
        let colour = boxes[rng.below(spec.colours)];
        if boxes.last() != Some(&colour) {
            boxes.push(colour);
        }
    }
    boxes
}

fn paint(lifts: &mut [Lift], boxes: &[Colour], spec: &Spec, rng: &mut Rng) {
    let mut colours: Vec<Colour> = boxes.iter().flat_map(|&colour| [colour; BOXFUL]).collect();
    let most = *spec.par.end() as usize;
    // The solver finds ways round some of the parks, so there are more than par.
    for _ in 0..most + rng.below(most + 1) {
        let from = BOXFUL + rng.below(colours.len() - BOXFUL);
        let to = from.saturating_sub(1 + rng.below(FURTHEST_PARK));
        colours[to..=from].rotate_right(1);
    }
    for (pencil, colour) in lifts.iter_mut().flatten().zip(colours) {
        pencil.colour = colour;
    }
}

fn add_clips(deal: &mut Deal, lifts: &[Lift], count: usize, rng: &mut Rng) -> Option<()> {
    // On a short pencil, a clip and its number would hide too much.
    let has_room = |turn: &usize| matches!(lifts[*turn][..], [pencil] if pencil.length > 2);
    let mut turns: Vec<usize> = (2..lifts.len() - BOXFUL).filter(has_room).collect();
    for _ in 0..count {
        let turn = draw(&mut turns, rng)?;
        deal.clips.push(Clip { pencil: deal.pencil_at(lifts[turn][0].eraser)?, pulls: turn as u32 });
    }
    deal.clips.sort_by_key(|clip| clip.pencil);
    Some(())
}

fn add_blots(deal: &mut Deal, lifts: &[Lift], count: usize, rng: &mut Rng) -> Option<()> {
    let mut bare: Vec<IVec2> = cells(deal.size).filter(|&cell| deal.pencil_at(cell).is_none()).collect();
    while deal.blots.len() < count {
        let cell = draw(&mut bare, rng)?;
        let crosses = |pencil: &Pencil| pencil.path(deal.size).any(|other| other == cell);
        let first_across = lifts.iter().position(|lift| lift.iter().any(crosses)).unwrap_or(0);
        // Ink of the first box's colour would dry without the player's giving it a thought.
        let earlier = lifts[..first_across].iter().flatten().map(|pencil| pencil.colour);
        if let Some(colour) = draw(&mut earlier.filter(|&colour| colour != deal.boxes[0]).collect(), rng) {
            deal.blots.push(Blot { colour, cell });
        }
    }
    Some(())
}
