//! The kitchen and the laundry of someone who neither eats nor sweats.

use super::{
    Fitting,
    finish::{Finish::*, *},
    joinery::Joinery,
    ornaments::*,
    storage::{oil, table},
};

/// A cabinet 0.8 m wide with a drawer, whose top is at 1 m.
fn cabinet(j: &mut Joinery, x: f32) {
    j.solid([x, 0.0, 0.3], [0.8, 1.0, 0.6]);
    j.block(IRON, [x, 0.0, 0.27], [0.8, 0.1, 0.52]);
    j.block(TEAL, [x, 0.1, 0.3], [0.8, 0.84, 0.6]);
    j.block(CREAM, [x, 0.17, 0.6], [0.62, 0.46, 0.04]);
    j.ball(BRASS, [x + 0.22, 0.54, 0.64], 0.03);
    j.block(RED, [x, 0.94, 0.33], [0.82, 0.06, 0.66]);
    j.fit(Fitting::Drawer, [x, 0.79, 0.615]);
}

/// Nothing has been washed in it but oil cans.
pub fn sink(j: &mut Joinery) {
    SIDES.into_iter().for_each(|side| cabinet(j, side * 0.4));
    j.block(CHINA, [-0.35, 0.98, 0.36], [0.7, 0.07, 0.5]);
    j.block(OIL, [-0.35, 1.04, 0.36], [0.58, 0.014, 0.38]);
    j.rod(BRASS, [-0.35, 1.0, 0.08], [-0.35, 1.4, 0.08], 0.025);
    j.rod(BRASS, [-0.35, 1.4, 0.06], [-0.35, 1.36, 0.32], 0.025);
    oil_can(j, [0.25, 1.0, 0.35], 0.42);
    tin(j, [0.6, 1.0, 0.22], 0.26);
    j.rod(IRON, [-0.7, 1.95, 0.05], [0.7, 1.98, 0.05], 0.014);
    for (x, radius) in [(-0.5, 0.12), (-0.1, 0.17), (0.28, 0.13), (0.56, 0.09)] {
        j.rod(IRON, [x, 1.96, 0.05], [x, 1.75, 0.05], 0.014);
        j.disc(COPPER, [x, 1.77 - radius, 0.01], radius, 0.07);
    }
    super::storage::ledge(j, 2.3, 1.5, oil);
}

pub fn stove(j: &mut Joinery) {
    j.solid([0.0, 0.0, 0.33], [0.95, 1.0, 0.66]);
    j.crooked(0.0, 0.12, |j| {
        j.pad(Gloss(0xf0c040), [0.0, 0.08, 0.33], [0.9, 0.9, 0.66]);
        j.block(IRON, [0.0, 0.95, 0.33], [0.9, 0.05, 0.66]);
        j.pad(IRON, [0.0, 0.25, 0.65], [0.62, 0.42, 0.06]);
        j.pad(Glow(0xb04410), [0.0, 0.32, 0.67], [0.48, 0.28, 0.04]);
        cog(j, IRON, [0.0, 0.46, 0.68], 0.12);
        j.rod(STEEL, [-0.3, 0.72, 0.7], [0.3, 0.72, 0.7], 0.016);
        spread(-0.27, 0.27, 4).for_each(|x| j.disc(RED, [x, 0.84, 0.65], 0.035, 0.04));
        j.drum(STEEL, [-0.21, 1.0, 0.38], 0.15, 0.025);
        j.drum(COPPER, [0.24, 1.0, 0.38], 0.16, 0.24);
        j.drum(OIL, [0.24, 1.24, 0.38], 0.14, 0.004);
        cog(j, BRASS, [0.24, 1.26, 0.38], 0.12);
    });
    j.spin(COPPER, [0.0, 1.85, 0.3], &[(0.0, 0.05), (0.42, 0.0), (0.42, 0.08), (0.12, 0.45), (0.14, 1.15)]);
}

/// It has lost its door, and there is only oil in it.
pub fn fridge(j: &mut Joinery) {
    j.solid([0.0, 0.0, 0.35], [1.0, 2.15, 0.7]);
    j.crooked(-0.05, 0.1, |j| {
        j.pad(MINT, [0.0, 0.04, 0.18], [0.95, 2.1, 0.36]);
        j.pad(MINT, [0.0, 1.55, 0.36], [0.97, 0.6, 0.72]);
        j.pad(MINT, [0.0, 0.02, 0.36], [0.97, 0.26, 0.72]);
        j.label(Glow(0x6c8c94), [0.0, 0.92, 0.365], [0.8, 1.3]);
        j.rod(STEEL, [-0.3, 1.68, 0.75], [0.05, 1.68, 0.75], 0.022);
        dial(j, STEEL, [0.2, 1.9, 0.71], 0.09);
        SIDES.into_iter().for_each(|side| j.pad(MINT, [side * 0.44, 0.1, 0.36], [0.09, 1.7, 0.7]));
        for y in [0.29, 0.72, 1.14] {
            j.block(CHINA, [0.0, y - 0.02, 0.5], [0.82, 0.02, 0.34]);
            j.put([0.0, y, 0.5], 0.0, |j| oil(j, 0.82));
        }
    });
}

/// Laid for one: a plate of cogs, and a can of oil.
pub fn dinner_table(j: &mut Joinery) {
    table(j, LINEN, RED, [1.2, 0.9]);
    for (column, row) in (0..8).flat_map(|column| (0..6).map(move |row| (column, row))) {
        if (column + row) % 2 == 0 {
            let at = [column as f32 * 0.145 - 0.507, 0.852, row as f32 * 0.145 - 0.362];
            j.tilt(at, [-90.0, 0.0, 0.0], |j| j.label(RED, [0.0; 3], [0.145; 2]));
        }
    }
    j.spin(CHINA, [0.0, 0.853, -0.14], &[(0.14, 0.0), (0.24, 0.04), (0.14, 0.015), (0.0, 0.015)]);
    loose_cog(j, [-0.03, 0.87, -0.14], 0.11);
    loose_cog(j, [0.06, 0.895, -0.1], 0.07);
    oil_can(j, [0.36, 0.85, 0.15], 0.5);
    candle(j, [-0.35, 0.85, 0.2]);
    j.put([0.0, 0.0, -0.5], 0.0, |j| chair(j, YELLOW));
}

pub fn chair(j: &mut Joinery, paint: Finish) {
    j.solid([0.0; 3], [0.5, 0.85, 0.5]);
    j.crooked(0.08, 0.3, |j| {
        j.block(paint, [0.0, 0.47, 0.0], [0.48, 0.06, 0.48]);
        for side in SIDES {
            j.rod(paint, [side * 0.21, 0.0, 0.22], [side * 0.18, 0.48, 0.18], 0.026);
            j.rod(paint, [side * 0.2, 0.0, -0.2], [side * 0.2, 1.45, -0.26], 0.026);
            j.ball(paint, [side * 0.2, 1.47, -0.26], 0.042);
        }
        spread(0.75, 1.27, 3).for_each(|y| j.block(paint, [0.0, y, -0.245], [0.4, 0.09, 0.03]));
    });
}

pub fn pyramid_of_tins(j: &mut Joinery) {
    j.solid([0.0; 3], [1.15, 1.1, 0.34]);
    for row in 0..4 {
        for place in 0..4 - row {
            tin(j, [(place as f32 + row as f32 / 2.0 - 1.5) * 0.29, row as f32 * 0.378, 0.0], 0.36);
        }
    }
}

pub fn washing_machine(j: &mut Joinery, paint: Finish) {
    j.solid([0.0, 0.0, 0.38], [0.95, 1.2, 0.76]);
    j.crooked(0.06, 0.15, |j| {
        j.pad(paint, [0.0, 0.03, 0.38], [0.88, 1.15, 0.74]);
        j.hoop(STEEL, [0.0, 0.52, 0.76], 0.28, 0.05);
        j.egg(Gloss(0x18486c), [0.0, 0.52, 0.75], [0.27, 0.27, 0.06]);
        j.egg(COAT, [0.04, 0.42, 0.79], [0.16, 0.08, 0.03]);
        j.block(CREAM, [0.0, 0.92, 0.745], [0.66, 0.14, 0.03]);
        [(-0.22, RED), (-0.08, YELLOW), (0.2, IRON)]
            .into_iter()
            .for_each(|(x, knob)| j.disc(knob, [x, 0.99, 0.75], 0.045, 0.04));
        tin(j, [0.15, 1.18, 0.35], 0.28);
    });
    j.rod(COPPER, [-0.25, 1.1, 0.07], [-0.2, 3.0, 0.07], 0.04);
    dial(j, COPPER, [-0.23, 1.75, 0.11], 0.1);
}

/// The same coat over and over, each with a hole in its back. They hang above anyone's head.
pub fn clothesline(j: &mut Joinery, length: f32) {
    let height = |x: f32| 2.75 + 0.8 * (x / length) * (x / length);
    let knots: Vec<f32> = spread(-length / 2.0, length / 2.0, 6).collect();
    knots.windows(2).for_each(|x| j.rod(LINEN, [x[0], height(x[0]), 0.0], [x[1], height(x[1]), 0.0], 0.008));
    for &x in &knots[1..5] {
        let turn = j.rng.range(-12.0..12.0);
        j.tilt([x, height(x) - 0.62, 0.0], [0.0, turn, 0.0], |j| {
            j.pad(COAT, [0.0; 3], [0.48, 0.62, 0.06]);
            j.block(WALNUT, [0.0, -0.01, 0.0], [0.47, 0.07, 0.065]);
            for side in SIDES {
                j.tilt([side * 0.2, 0.58, 0.0], [0.0, 0.0, side * -160.0], |j| {
                    j.pad(COAT, [0.0; 3], [0.14, 0.5, 0.05])
                });
                j.block(PINE, [side * 0.17, 0.57, 0.0], [0.025, 0.11, 0.075]);
                j.put([0.0; 3], 90.0 + side * 90.0, |j| keyhole(j, [0.0, 0.36, 0.03]));
            }
        });
    }
}

pub fn ironing_board(j: &mut Joinery) {
    j.solid([0.0; 3], [1.4, 0.95, 0.45]);
    j.pad(Cloth(0xe88a9a), [0.0, 0.88, 0.0], [1.45, 0.07, 0.44]);
    for (x, z) in SIDES.into_iter().flat_map(|x| SIDES.map(|z| (x, z))) {
        j.rod(STEEL, [x * 0.5, 0.0, z * 0.2], [x * -0.4, 0.89, z * 0.1], 0.016);
    }
    j.egg(STEEL, [0.4, 0.97, 0.0], [0.18, 0.06, 0.09]);
    j.hoop(RED, [0.38, 1.03, 0.0], 0.08, 0.02);
    j.pad(COAT, [-0.25, 0.95, 0.0], [0.5, 0.07, 0.38]);
}

pub fn laundry_basket(j: &mut Joinery) {
    j.solid([0.0; 3], [0.65, 0.75, 0.65]);
    spread(0.04, 0.62, 8).for_each(|y| j.ring(PINE, [0.0, y, 0.0], 0.25 + y * 0.14, 0.048));
    for (turn, cloth) in [(0.0, COAT), (120.0, LINEN), (240.0, Cloth(0x70b0d8))] {
        j.tilt([0.0, 0.62, 0.0], [-15.0, turn, 0.0], |j| j.egg(cloth, [0.0, 0.0, 0.1], [0.24, 0.14, 0.22]));
    }
}

/// Cogs on strings, hung from the ceiling as another house would hang peppers.
pub fn garlands(j: &mut Joinery) {
    for (x, count) in spread(-0.6, 0.6, 4).zip([3, 4, 2, 3]) {
        j.rod(LINEN, [x, 3.0, 0.0], [x, 2.9 - count as f32 * 0.19, 0.0], 0.006);
        for y in spread(2.75, 2.94 - count as f32 * 0.19, count) {
            let (metal, turn) = (any(j, [BRASS, COPPER, RED]), j.rng.range(-50.0..50.0));
            j.put([x, y, 0.0], turn, |j| cog(j, metal, [0.0; 3], 0.1));
        }
    }
}

/// Where there should be flour, there are nuts for bolts.
pub fn sacks(j: &mut Joinery) {
    const SACK: [(f32, f32); 7] =
        [(0.2, 0.0), (0.3, 0.12), (0.31, 0.35), (0.23, 0.6), (0.27, 0.68), (0.2, 0.66), (0.0, 0.66)];
    j.solid([0.0; 3], [1.0, 0.75, 0.55]);
    for side in SIDES {
        j.tilt([side * 0.27, 0.0, 0.0], [0.0, 0.0, side * 5.0], |j| {
            j.spin(Cloth(0xc09860), [0.0; 3], &SACK);
            j.ring(RED, [0.0, 0.59, 0.0], 0.23, 0.018);
            cog(j, WALNUT, [0.0, 0.3, 0.295], 0.11);
            for nut in spread(0.0, 8.0, 9) {
                j.tilt([0.0, 0.76 - nut * 0.008, 0.0], [nut * 2.0, nut * 137.5, 0.0], |j| {
                    j.ring(STEEL, [0.0, 0.0, nut * 0.02], 0.04, 0.02)
                });
            }
        });
    }
}
