//! Toys that nobody plays with, a bed that nobody has slept in, and what was put away in the attic.

use super::{
    Fitting,
    finish::{Finish::*, *},
    joinery::Joinery,
    ornaments::*,
};

/// It sits 1 m tall, and has lost an eye.
pub fn teddy(j: &mut Joinery, fur: Finish) {
    j.egg(fur, [0.0, 0.3, 0.0], [0.27, 0.32, 0.23]);
    j.egg(PINE, [0.0, 0.28, 0.12], [0.17, 0.2, 0.13]);
    for side in SIDES {
        j.egg(fur, [side * 0.2, 0.1, 0.22], [0.11, 0.1, 0.22]);
        j.ball(PINE, [side * 0.2, 0.11, 0.38], 0.07);
        j.tilt([side * 0.28, 0.38, 0.07], [-25.0, 0.0, side * 25.0], |j| j.egg(fur, [0.0; 3], [0.08, 0.2, 0.08]));
        j.egg(RED, [side * 0.07, 0.56, 0.18], [0.07, 0.045, 0.03]);
    }
    j.tilt([0.0, 0.74, 0.03], [8.0, 0.0, 16.0], |j| {
        j.egg(fur, [0.0; 3], [0.23, 0.2, 0.2]);
        j.egg(PINE, [0.0, -0.05, 0.16], [0.1, 0.075, 0.08]);
        j.ball(SOOT, [0.0, -0.02, 0.235], 0.028);
        j.ball(CHINA, [-0.085, 0.06, 0.16], 0.045);
        j.ball(SOOT, [-0.088, 0.062, 0.195], 0.018);
        for side in SIDES {
            j.egg(fur, [side * 0.17, 0.17, 0.0], [0.08, 0.08, 0.04]);
            j.rod(SOOT, [0.055, 0.06 + side * 0.03, 0.188], [0.12, 0.06 - side * 0.03, 0.17], 0.007);
        }
    });
}

pub fn giant_teddy(j: &mut Joinery) {
    j.sized(2.0, |j| {
        j.solid([0.0, 0.0, 0.05], [0.55, 0.9, 0.55]);
        teddy(j, Cloth(0xb06838));
    });
}

/// It faces +X.
pub fn rocking_horse(j: &mut Joinery) {
    j.solid([0.0; 3], [1.2, 1.0, 0.45]);
    j.fit(Fitting::Horse, [0.0; 3]);
}

pub fn horse(j: &mut Joinery) {
    j.egg(CHINA, [0.0, 0.68, 0.0], [0.42, 0.19, 0.17]);
    j.egg(RED, [-0.03, 0.76, 0.0], [0.17, 0.14, 0.18]);
    j.tilt([0.36, 0.9, 0.0], [0.0, 0.0, -22.0], |j| {
        j.egg(CHINA, [0.0; 3], [0.11, 0.28, 0.09]);
        spread(-0.1, 0.28, 5).for_each(|y| j.ball(BLUE, [-0.1, y, 0.0], 0.065));
        j.egg(CHINA, [0.11, 0.22, 0.0], [0.21, 0.095, 0.085]);
    });
    j.egg(BLUE, [-0.48, 0.58, 0.0], [0.07, 0.2, 0.05]);
    for side in SIDES {
        j.ball(SOOT, [0.53, 1.11, side * 0.07], 0.025);
        j.cone(CHINA, [0.43, 1.16, side * 0.05], 0.03, 0.12);
        let rocker: Vec<_> = spread(-0.66, 0.66, 7).map(|x| [x, 0.03 + x * x * 0.45, side * 0.19]).collect();
        rocker.windows(2).for_each(|ends| j.rod(RED, ends[0], ends[1], 0.033));
        SIDES
            .into_iter()
            .for_each(|end| j.rod(CHINA, [end * 0.42, 0.12, side * 0.19], [end * 0.25, 0.62, side * 0.08], 0.04));
    }
}

/// Three of them spell what he shouts.
pub fn letter_blocks(j: &mut Joinery) {
    const K: &[[f32; 4]] = &[[-1.0, -1.4, -1.0, 1.4], [-1.0, -0.1, 1.0, 1.4], [-0.6, 0.2, 1.0, -1.4]];
    const U: &[[f32; 4]] = &[[-1.0, 1.4, -0.9, -1.3], [-1.0, -1.3, 1.0, -1.3], [0.9, -1.3, 1.0, 1.4]];
    const R: &[[f32; 4]] = &[
        [-1.0, -1.4, -1.0, 1.4],
        [-1.0, 1.3, 0.8, 1.1],
        [0.8, 1.2, 0.8, 0.2],
        [0.8, 0.3, -1.0, 0.0],
        [-0.4, 0.0, 1.0, -1.4],
    ];
    j.solid([0.0; 3], [1.35, 0.85, 0.45]);
    let blocks = [(-0.46, 0.42, RED, K), (0.0, 0.42, BLUE, U), (0.46, 0.42, GREEN, R)];
    for (x, y, paint, strokes) in
        blocks.into_iter().chain([(-0.44, 0.0, YELLOW, &[][..]), (0.02, 0.0, PLUM, &[]), (0.47, 0.0, TEAL, &[])])
    {
        let turn = j.rng.range(-9.0..9.0);
        j.put([x, y, 0.0], turn, |j| {
            j.block(paint, [0.0; 3], [0.42; 3]);
            j.label(CREAM, [0.0, 0.21, 0.212], [0.32; 2]);
            for [a, b, c, d] in strokes.iter().map(|stroke| stroke.map(|part| part * 0.08)) {
                j.rod(paint, [a, b + 0.21, 0.212], [c, d + 0.21, 0.212], 0.02);
            }
            if strokes.is_empty() {
                cog(j, paint, [0.0, 0.21, 0.21], 0.11);
            }
        });
    }
}

pub fn dolls_house(j: &mut Joinery) {
    j.solid([0.0, 0.0, 0.28], [1.0, 1.5, 0.56]);
    j.crooked(0.14, 0.2, |j| {
        j.block(GREEN, [0.0, 0.0, 0.3], [1.05, 0.2, 0.6]);
        j.block(Paint(0x58a8c8), [0.0, 0.2, 0.26], [0.86, 1.0, 0.48]);
        j.tilt([0.0, 0.78, 0.255], [0.0, 0.0, 45.0], |j| j.block(Paint(0x58a8c8), [0.3, 0.0, 0.0], [0.6, 0.6, 0.47]));
        j.block(RED, [0.0, 0.2, 0.5], [0.17, 0.32, 0.03]);
        j.block(OAK, [0.28, 1.3, 0.2], [0.12, 0.45, 0.12]);
        for side in SIDES {
            j.tilt([side * 0.25, 1.38, 0.28], [0.0, 0.0, side * -45.0], |j| j.block(PLUM, [0.0; 3], [0.8, 0.05, 0.58]));
        }
        for (x, y) in [(-0.27, 0.42), (0.27, 0.42), (-0.27, 0.85), (0.0, 0.85), (0.27, 0.85), (0.0, 1.26)] {
            j.block(CREAM, [x, y - 0.12, 0.5], [0.19, 0.24, 0.02]);
            let pane = any(j, [Glow(0xc88830), Glow(0xc88830), SOOT]);
            j.label(pane, [x, y, 0.512], [0.14, 0.19]);
        }
    });
}

pub fn jack_in_the_box(j: &mut Joinery) {
    j.solid([0.0; 3], [0.6, 0.6, 0.6]);
    j.block(PLUM, [0.0; 3], [0.6; 3]);
    cog(j, YELLOW, [0.0, 0.3, 0.29], 0.18);
    j.tilt([0.0, 0.6, -0.29], [-15.0, 0.0, 0.0], |j| j.block(YELLOW, [0.0; 3], [0.6, 0.58, 0.04]));
    j.crooked(0.25, 0.0, |j| {
        spread(0.62, 1.1, 8).for_each(|y| j.ring(STEEL, [-0.08, y, 0.0], 0.1, 0.014));
        j.ring(RED, [-0.08, 1.16, 0.0], 0.13, 0.055);
        j.put([-0.08, 1.08, 0.0], 0.0, |j| j.sized(1.3, |j| head(j, [0.0; 3])));
        j.cone(TEAL, [-0.08, 1.58, 0.0], 0.13, 0.36);
        j.ball(YELLOW, [-0.08, 1.95, 0.0], 0.045);
    });
}

fn soldier(j: &mut Joinery) {
    j.drum(BLUE, [0.0; 3], 0.045, 0.13);
    j.drum(RED, [0.0, 0.13, 0.0], 0.055, 0.12);
    j.ball(SKIN, [0.0, 0.285, 0.0], 0.045);
    j.drum(IRON, [0.0, 0.305, 0.0], 0.047, 0.1);
    SIDES.into_iter().for_each(|side| j.rod(CREAM, [side * 0.07, 0.13, 0.0], [side * 0.06, 0.24, 0.0], 0.016));
}

/// Fills a shelf.
pub fn toys(j: &mut Joinery, wide: f32) {
    for x in spread(0.13 - wide / 2.0, wide / 2.0 - 0.13, (wide / 0.26) as usize) {
        let paint = any(j, BRIGHTS);
        j.put([x, 0.0, 0.03], 0.0, |j| match j.rng.below(5) {
            0 => j.sized(0.36, |j| teddy(j, paint)),
            1 => {
                j.ball(paint, [0.0, 0.11, 0.0], 0.11);
                j.hoop(CREAM, [0.0, 0.11, 0.0], 0.1, 0.02);
            }
            2 => spread(0.0, 4.0, 5)
                .zip(BRIGHTS)
                .for_each(|(n, ring)| j.ring(ring, [0.0, 0.03 + n * 0.055, 0.0], 0.085 - n * 0.014, 0.03)),
            _ => soldier(j),
        });
    }
}

/// Flags under the ceiling, along X.
pub fn bunting(j: &mut Joinery, length: f32) {
    let knots: Vec<_> = spread(-0.5, 0.5, 15).map(|share| [share * length, 2.65 + 1.3 * share * share, 0.0]).collect();
    for (ends, paint) in knots.windows(2).zip(BRIGHTS.into_iter().cycle()) {
        j.rod(LINEN, ends[0], ends[1], 0.006);
        j.tilt(ends[1], [180.0, 0.0, 0.0], |j| j.flattened(|j| j.cone(paint, [0.0; 3], 0.13, 0.3)));
    }
}

/// It still has the shop's ribbon round it, and a spider has moved in.
pub fn bed(j: &mut Joinery) {
    const POST: [(f32, f32); 7] =
        [(0.04, 0.0), (0.08, 0.3), (0.07, 0.85), (0.035, 0.95), (0.075, 1.1), (0.04, 1.4), (0.035, 2.45)];
    const DRAPE: Finish = Cloth(0x8c2c58);
    j.solid([0.0, 0.0, 1.15], [1.7, 0.8, 2.3]);
    j.crooked(0.05, 0.12, |j| {
        j.block(WALNUT, [0.0, 0.22, 1.15], [1.6, 0.22, 2.2]);
        j.pad(LINEN, [0.0, 0.42, 1.15], [1.5, 0.3, 2.15]);
        j.pad(Cloth(0x3c7cb8), [0.0, 0.36, 1.5], [1.6, 0.41, 1.5]);
        j.block(RED, [0.0, 0.35, 1.55], [1.62, 0.43, 0.14]);
        j.block(RED, [0.0, 0.35, 1.51], [0.14, 0.432, 1.52]);
        j.block(WALNUT, [0.0, 0.4, 0.07], [1.55, 0.95, 0.07]);
        j.disc(WALNUT, [0.0, 1.2, 0.04], 0.5, 0.07);
        cog(j, BRASS, [0.0, 1.35, 0.1], 0.2);
        j.block(DRAPE, [0.0, 2.42, 1.15], [1.7, 0.14, 2.3]);
        j.tilt([0.2, 0.79, 1.85], [-90.0, 25.0, 0.0], |j| j.label(CREAM, [0.0; 3], [0.16, 0.28]));
        for side in SIDES {
            j.tilt([side * 0.37, 0.7, 0.4], [18.0, 0.0, 0.0], |j| j.pad(LINEN, [0.0; 3], [0.62, 0.17, 0.42]));
            j.tilt([side * 0.16, 0.88, 1.55], [0.0, 0.0, side * 25.0], |j| j.egg(RED, [0.0; 3], [0.18, 0.08, 0.1]));
            [0.09, 2.22].into_iter().for_each(|z| j.spin(WALNUT, [side * 0.77, 0.0, z], &POST));
            spread(0.17, 2.13, 8).for_each(|z| j.egg(DRAPE, [side * 0.83, 2.42, z], [0.02, 0.16, 0.15]));
        }
        spread(-0.7, 0.7, 6).for_each(|x| j.egg(DRAPE, [x, 2.42, 2.28], [0.15, 0.16, 0.02]));
        cobweb(j, [-0.75, 2.4, 2.22], 0.9);
    });
}

/// He spends the night standing here, facing the wall: his boots have worn the mat through.
pub fn standing_place(j: &mut Joinery) {
    j.drum(Cloth(0xc89848), [0.0, 0.0, 0.55], 0.45, 0.016);
    SIDES.into_iter().for_each(|side| j.egg(SOOT, [side * 0.13, 0.015, 0.55], [0.08, 0.006, 0.2]));
    picture(j, super::prints::Print::Tally, 1.75, [0.9, 1.0]);
}

/// Something tall under a dust sheet.
pub fn shrouded(j: &mut Joinery, tall: f32) {
    const SHEET: Finish = Cloth(0xc8ccd8);
    j.solid([0.0; 3], [0.75, tall, 0.7]);
    j.crooked(0.15, 0.0, |j| {
        j.ball(SHEET, [0.0, tall - 0.2, 0.0], 0.2);
        j.egg(SHEET, [0.0, tall - 0.55, 0.0], [0.38, 0.22, 0.24]);
        j.spin(SHEET, [0.0, 0.12, 0.0], &[(0.33, 0.0), (0.24, tall - 0.7), (0.17, tall - 0.3)]);
        for turn in spread(0.0, 320.0, 9) {
            j.tilt([0.0; 3], [-3.0, turn, 0.0], |j| j.cone(SHEET, [0.0, 0.08, 0.3], 0.12, tall - 0.5));
        }
        SIDES.into_iter().for_each(|side| j.egg(OIL, [side * 0.13, 0.05, 0.35], [0.08, 0.06, 0.17]));
    });
}

/// It hangs from a ceiling 3 m up, with its feet above the player's head.
pub fn marionette(j: &mut Joinery, paint: Finish) {
    j.pad(paint, [0.0, 2.18, 0.0], [0.2, 0.26, 0.11]);
    j.tilt([0.0, 2.4, 0.0], [25.0, 0.0, 15.0], |j| j.sized(0.6, |j| head(j, [0.0; 3])));
    for side in SIDES {
        let hand = [side * 0.26, 2.36 + side * 0.17, 0.08];
        j.rod(paint, [side * 0.09, 2.41, 0.0], hand, 0.024);
        j.ball(SKIN, hand, 0.035);
        j.rod(LINEN, hand, [side * 0.15, 3.0, 0.0], 0.003);
        j.rod(PINE, [side * 0.05, 2.2, 0.0], [side * 0.08, 1.92, side * 0.04], 0.025);
        j.egg(RED, [side * 0.08, 1.9, 0.03 + side * 0.04], [0.035, 0.03, 0.07]);
    }
}
