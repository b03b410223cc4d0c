//! Pulling a pencil: what may stop it, and where it goes.

use super::{BOXFUL, Colour, Mat, mat::MAX_PENCILS};

/// The tray's slots, without the booster's.
pub const SLOTS: u8 = 5;

/// A position. But for `order` and `parked`, all of it follows from which pencils are gone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct State {
    /// A bit for each pencil that has left the mat.
    pub(crate) gone: u32,
    /// Those pencils, in the order in which they left.
    order: [u8; MAX_PENCILS],
    /// A bit for each colour of which one has left.
    dry: u8,
    /// How many of each colour are in the tray.
    tray: [u8; Colour::ALL.len()],
    /// How many are in boxes, the full ones included.
    pub(crate) boxed: u8,
    /// A banded pair counts as one.
    pub(crate) pulls: u8,
    /// How many have ever been parked.
    pub(crate) parked: u8,
    pub(crate) slots: u8,
}

impl State {
    pub(crate) fn with_slots(slots: u8) -> Self {
        Self { slots, ..Self::default() }
    }

    pub(crate) fn has_left(&self, pencil: usize) -> bool {
        self.gone & 1 << pencil != 0
    }

    pub(crate) fn is_dry(&self, colour: Colour) -> bool {
        self.dry & 1 << colour as u8 != 0
    }

    /// How many of a colour are in the tray.
    pub(crate) fn waiting(&self, colour: Colour) -> u8 {
        self.tray[colour as usize]
    }

    pub(crate) fn in_tray(&self) -> u8 {
        self.gone.count_ones() as u8 - self.boxed
    }

    /// The index of the box that is being filled.
    pub(crate) fn front(&self) -> usize {
        usize::from(self.boxed) / BOXFUL
    }

    /// The pencils that have left, the earliest first.
    pub(crate) fn order(&self) -> impl Iterator<Item = usize> {
        self.order.into_iter().take(self.gone.count_ones() as usize).map(usize::from)
    }
}

/// Where a pencil is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Mat,
    Tray(usize),
    /// The seats are counted through all the boxes, three to each.
    Box(usize),
}

/// Why a pull is refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// There is no such pencil on the mat.
    Missing,
    /// This pencil, which is the tapped one or its partner, has a clip on.
    Clipped(usize),
    /// It, or its partner, has a pencil or ink in its path.
    Blocked,
    /// The tray is full, or would overflow.
    NoSlot,
}

/// What is in a pencil's path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Pencil(usize),
    Blot(usize),
}

impl Mat {
    /// The pencil and its partner, if it has one.
    pub(crate) fn bundle(&self, pencil: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        [pencil].into_iter().chain(self.holds[pencil].partner)
    }

    /// The pencils that haven't left.
    pub(crate) fn on_mat(&self, state: &State) -> impl Iterator<Item = usize> + Clone {
        (0..self.holds.len()).filter(|&pencil| !state.has_left(pencil))
    }

    pub(crate) fn matches(&self, state: &State, pencil: usize) -> bool {
        self.deal.boxes.get(state.front()) == Some(&self.deal.pencils[pencil].colour)
    }

    pub(crate) fn pull(&self, state: &State, pencil: usize) -> Result<State, Refusal> {
        if pencil >= self.holds.len() || state.has_left(pencil) {
            return Err(Refusal::Missing);
        }
        for pencil in self.bundle(pencil) {
            let hold = &self.holds[pencil];
            if hold.pulls > u32::from(state.pulls) {
                return Err(Refusal::Clipped(pencil));
            } else if hold.pencils & !state.gone != 0 || hold.inks & !state.dry != 0 {
                return Err(Refusal::Blocked);
            }
        }
        if state.in_tray() >= state.slots {
            return Err(Refusal::NoSlot);
        }
        let mut next = State { pulls: state.pulls + 1, ..*state };
        if let Some(partner) = self.holds[pencil].partner {
            let mut pair = [pencil, partner];
            pair.sort_by_key(|&pencil| (!self.matches(state, pencil), pencil));
            pair.into_iter().try_for_each(|pencil| self.put_away(&mut next, pencil))?;
        } else {
            self.put_away(&mut next, pencil)?;
        }
        Ok(next)
    }

    fn put_away(&self, state: &mut State, pencil: usize) -> Result<(), Refusal> {
        if !self.matches(state, pencil) {
            if state.in_tray() >= state.slots {
                return Err(Refusal::NoSlot);
            }
            state.parked += 1;
        }
        let colour = self.deal.pencils[pencil].colour;
        state.order[state.gone.count_ones() as usize] = pencil as u8;
        state.gone |= 1 << pencil;
        state.dry |= 1 << colour as u8;
        // A match passes straight through the tray, so that one loop fills the box and runs the cascade.
        state.tray[colour as usize] += 1;
        while let Some(&front) = self.deal.boxes.get(state.front())
            && state.tray[front as usize] > 0
        {
            state.tray[front as usize] -= 1;
            state.boxed += 1;
        }
        Ok(())
    }

    /// Each pencil that can be tapped, and the position after it.
    pub(crate) fn pulls(&self, state: &State) -> impl Iterator<Item = (usize, State)> {
        (0..self.holds.len()).filter_map(move |pencil| Some((pencil, self.pull(state, pencil).ok()?)))
    }

    /// Where each pencil is. The longest parked are the first into a box, and the tray closes up behind them.
    pub(crate) fn spots(&self, state: &State) -> [Spot; MAX_PENCILS] {
        let colour = |pencil: usize| self.deal.pencils[pencil].colour;
        let mut spots = [Spot::Mat; MAX_PENCILS];
        for pencil in state.order() {
            let is_its_seat =
                |&seat: &usize| self.deal.boxes[seat / BOXFUL] == colour(pencil) && !spots.contains(&Spot::Box(seat));
            let seat = (0..state.boxed.into()).find(is_its_seat);
            let slot = spots.iter().filter(|spot| matches!(spot, Spot::Tray(_))).count();
            spots[pencil] = seat.map_or(Spot::Tray(slot), Spot::Box);
        }
        spots
    }

    /// The first thing in a pencil's path, and how many free cells lie before it.
    pub(crate) fn obstacle(&self, state: &State, pencil: usize) -> Option<(usize, Obstacle)> {
        self.obstacles(state, pencil).next()
    }

    /// Each thing in a pencil's path, nearest first, and how many cells lie before it.
    pub(crate) fn obstacles(&self, state: &State, pencil: usize) -> impl Iterator<Item = (usize, Obstacle)> + Clone {
        let (deal, mut unmet) = (&self.deal, self.holds[pencil].pencils & !state.gone);
        deal.pencils[pencil].path(deal.size).enumerate().flat_map(move |(before, cell)| {
            // One that lies along the path is met in several cells.
            let other = deal.pencil_at(cell).filter(|other| unmet & 1 << other != 0);
            unmet &= !other.map_or(0, |other| 1 << other);
            let blot = deal.blot_at(cell).filter(|&blot| !state.is_dry(deal.blots[blot].colour));
            other.map(Obstacle::Pencil).into_iter().chain(blot.map(Obstacle::Blot)).map(move |it| (before, it))
        })
    }
}
