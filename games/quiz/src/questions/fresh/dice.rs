//! The chance in a fresh round: numbers, stories, names and wrong options.

use std::ops::RangeInclusive;

use misket::math::Rng;

use super::Both;

/// Each takes its suffixes by the plain rules, which a name like Kemal (Kemal'in) doesn't.
#[rustfmt::skip]
pub const CHILDREN: [Both<&str>; 24] = [
    ["Ali", "Alex"], ["Can", "Sam"], ["Ece", "Emma"], ["Mert", "Max"], ["Zeynep", "Zoe"], ["Defne", "Daisy"],
    ["Elif", "Ella"], ["Kaan", "Ken"], ["Ada", "Ada"], ["Yusuf", "Joe"], ["Duru", "Ruby"], ["Ömer", "Omar"],
    ["Öykü", "Olivia"], ["Burak", "Ben"], ["İpek", "Ivy"], ["Onur", "Oscar"], ["Aslı", "Amy"], ["Barış", "Noah"],
    ["Gül", "Rose"], ["Umut", "Hugo"], ["Nehir", "Nina"], ["Arda", "Leo"], ["Yağmur", "Maya"], ["Kerem", "Tom"],
];

pub struct Dice {
    rng: Rng,
    /// Taken in turn, so that a name doesn't come up twice running.
    children: [Both<&'static str>; 24],
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        let (mut dice, mut children) = (Self { rng: Rng::new(seed), children: CHILDREN }, CHILDREN);
        dice.shuffle(&mut children);
        Self { children, ..dice }
    }

    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.rng.below(range.clone().count()) as i32
    }

    pub fn flip(&mut self) -> bool {
        self.rng.chance(0.5)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.rng.shuffle(items);
    }

    pub fn child(&mut self) -> Both<&'static str> {
        self.children.rotate_left(1);
        self.children[0]
    }

    /// The right option and three wrong ones. `slips` starts with the likeliest, which is always offered if it can be;
    /// the others take turns. Slips below 2 fool nobody. `None` if too few are left, or if the likeliest
    /// happens to give the right answer.
    pub fn options(&mut self, right: i32, slips: &[i32], show: impl Fn(i32) -> Both) -> Option<[Both; 4]> {
        if slips.first() == Some(&right) {
            return None;
        }
        let mut numbers = vec![right];
        for &slip in slips {
            if slip >= 2 && !numbers.contains(&slip) {
                numbers.push(slip);
            }
        }
        self.shuffle(numbers.get_mut(2..)?);
        Some(numbers.first_chunk()?.map(show))
    }
}
