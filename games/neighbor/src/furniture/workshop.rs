//! The garage where he mends himself, and the secret room where he was made.

use super::{
    Fitting,
    finish::{Finish::*, *},
    joinery::Joinery,
    ornaments::*,
};

/// A spare arm lies on it.
pub fn workbench(j: &mut Joinery) {
    j.solid([0.0, 0.0, 0.35], [2.2, 1.0, 0.7]);
    j.block(PINE, [0.0, 0.9, 0.38], [2.3, 0.1, 0.76]);
    j.block(RED, [0.7, 0.05, 0.35], [0.76, 0.85, 0.7]);
    spread(0.22, 0.74, 3).for_each(|y| j.fit(Fitting::Drawer, [0.7, y, 0.715]));
    [0.08, 0.64].into_iter().for_each(|z| j.block(OAK, [-1.02, 0.0, z], [0.12, 0.9, 0.12]));
    j.block(OAK, [-0.35, 0.2, 0.36], [1.4, 0.05, 0.6]);
    spread(-0.75, 0.05, 3).for_each(|x| tin(j, [x, 0.25, 0.45], 0.32));
    j.tilt([-0.7, 1.07, 0.45], [0.0, 10.0, -90.0], arm);
    loose_cog(j, [0.4, 1.0, 0.52], 0.13);
    oil_can(j, [0.85, 1.0, 0.35], 0.4);
    j.tilt([0.0, 1.25, 0.03], [0.0, 0.0, 1.5], |j| {
        j.block(Paint(0x3c7880), [0.0; 3], [2.1, 1.1, 0.05]);
        for (x, long) in spread(-0.9, -0.3, 4).zip([0.3, 0.4, 0.5, 0.62]) {
            j.block(STEEL, [x, 0.88 - long, 0.04], [0.04, long, 0.02]);
            [0.9, 0.86 - long].into_iter().for_each(|y| j.hoop(STEEL, [x, y, 0.04], 0.042, 0.016));
        }
        for (x, grip) in spread(-0.08, 0.2, 3).zip(BRIGHTS) {
            j.pad(grip, [x, 0.76, 0.06], [0.06, 0.2, 0.06]);
            j.rod(STEEL, [x, 0.48, 0.06], [x, 0.78, 0.06], 0.01);
        }
        cog(j, BRASS, [0.62, 0.68, 0.03], 0.28);
        cog(j, COPPER, [0.3, 0.28, 0.03], 0.2);
        cog(j, STEEL, [0.85, 0.27, 0.03], 0.16);
    });
}

/// From the shoulder, along +Y.
fn arm(j: &mut Joinery) {
    j.pad(COAT, [0.0; 3], [0.15, 0.36, 0.15]);
    j.ball(BRASS, [0.0, 0.39, 0.0], 0.06);
    j.rod(STEEL, [0.0, 0.4, 0.0], [0.0, 0.72, 0.0], 0.018);
    spread(0.47, 0.67, 5).for_each(|y| j.ring(COPPER, [0.0, y, 0.0], 0.04, 0.009));
    j.pad(SKIN, [0.0, 0.7, 0.0], [0.06, 0.14, 0.15]);
    spread(-0.055, 0.055, 4).for_each(|z| j.rod(SKIN, [0.0, 0.82, z], [-0.05, 0.93, z * 1.5], 0.017));
}

pub fn spare_arms(j: &mut Joinery) {
    j.block(WALNUT, [0.0, 2.3, 0.04], [1.3, 0.12, 0.08]);
    for x in spread(-0.48, 0.48, 4) {
        let swing = j.rng.range(-6.0..6.0);
        j.tilt([x, 2.35, 0.14], [0.0, 90.0, 180.0 + swing], arm);
    }
}

/// A toy car as big as a real one, key and all. Its nose is towards +Z.
pub fn car(j: &mut Joinery) {
    const BODY: Finish = Gloss(0xd83c34);
    const GLASS: Finish = Gloss(0x28587c);
    j.solid([0.0; 3], [1.6, 1.05, 3.0]);
    j.solid([0.0, 1.05, -0.3], [1.3, 0.65, 1.4]);
    j.pad(BODY, [0.0, 0.3, 0.0], [1.4, 0.68, 2.8]);
    j.egg(BODY, [0.0, 0.92, 0.75], [0.58, 0.24, 0.68]);
    j.pad(GLASS, [0.0, 0.85, -0.3], [1.2, 0.72, 1.3]);
    j.pad(CREAM, [0.0, 1.5, -0.3], [1.32, 0.2, 1.45]);
    j.pad(IRON, [0.0, 0.48, 1.4], [0.62, 0.4, 0.06]);
    spread(-0.24, 0.24, 6).for_each(|x| j.rod(STEEL, [x, 0.5, 1.44], [x, 0.86, 1.44], 0.018));
    for side in SIDES {
        j.pad(STEEL, [0.0, 0.3, side * 1.44], [1.55, 0.13, 0.14]);
        j.hoop(STEEL, [side * 0.53, 0.85, 1.4], 0.15, 0.03);
        j.egg(Glow(0x887848), [side * 0.53, 0.85, 1.38], [0.15, 0.15, 0.09]);
        j.block(STEEL, [side * 0.7, 0.85, -0.2], [0.05, 0.04, 0.18]);
        [-0.9, -0.3, 0.3].into_iter().for_each(|z| j.rod(CREAM, [side * 0.6, 0.95, z], [side * 0.57, 1.55, z], 0.045));
        for z in [-0.88, 0.88] {
            j.egg(BODY, [side * 0.62, 0.6, z], [0.22, 0.3, 0.52]);
            j.put([side * 0.72, 0.34, z], side * 90.0, |j| {
                j.hoop(IRON, [0.0; 3], 0.23, 0.11);
                j.egg(CREAM, [0.0, 0.0, 0.04], [0.18, 0.18, 0.09]);
            });
        }
        j.hoop(BRASS, [side * 0.19, 2.08, -0.3], 0.15, 0.04);
    }
    j.rod(BRASS, [0.0, 1.68, -0.3], [0.0, 2.12, -0.3], 0.045);
}

pub fn tyres(j: &mut Joinery) {
    j.solid([0.0; 3], [0.75, 1.0, 0.75]);
    for (y, x) in spread(0.13, 0.88, 4).zip([0.0, 0.04, -0.03, 0.05]) {
        j.ring(IRON, [x, y, 0.0], 0.26, 0.135);
        j.ring(CREAM, [x, y + 0.1, 0.0], 0.23, 0.035);
    }
}

/// The works of the house, let into a wall.
pub fn clockwork(j: &mut Joinery) {
    let train = [(-0.55, 2.0, 0.62), (0.42, 2.42, 0.46), (0.3, 1.52, 0.38), (0.95, 1.8, 0.32), (-0.35, 1.1, 0.3)];
    for ((x, y, radius), way) in train.into_iter().zip([1.0, -1.0, -1.0, 1.0, -1.0]) {
        j.disc(SOOT, [x, y, 0.0], radius * 1.1, 0.02 + radius * 0.02);
        j.put([x, y, 0.03], 0.0, |j| j.sized(radius, |j| j.fit(Fitting::Cog(way), [0.0; 3])));
    }
}

pub fn great_cog(j: &mut Joinery) {
    cog(j, BRASS, [0.0; 3], 1.0);
    j.ball(RED, [0.0, 0.0, 0.28], 0.12);
}

/// An earlier try at him, with its chest open. It is placed by its middle.
pub fn prototype(j: &mut Joinery) {
    j.solid([0.0; 3], [0.75, 2.0, 0.6]);
    j.drum(WALNUT, [0.0; 3], 0.4, 0.1);
    for side in SIDES {
        j.egg(OIL, [side * 0.15, 0.15, 0.07], [0.09, 0.07, 0.19]);
        j.rod(STEEL, [side * 0.15, 0.15, 0.0], [side * 0.12, 1.0, 0.0], 0.03);
        j.ball(BRASS, [side * 0.135, 0.56, 0.0], 0.065);
        j.tilt([side * 0.36, 1.62, 0.03], [0.0, 0.0, side * -172.0], arm);
    }
    j.tilt([0.0, 0.95, 0.0], [8.0, 0.0, 3.0], |j| {
        j.egg(SOOT, [0.0, 0.38, -0.06], [0.27, 0.38, 0.12]);
        for (y, radius) in spread(0.05, 0.68, 5).zip([0.18, 0.25, 0.29, 0.29, 0.22]) {
            j.ring(COPPER, [0.0, y, 0.0], radius, 0.016);
        }
        cog(j, BRASS, [-0.07, 0.48, 0.1], 0.15);
        cog(j, STEEL, [0.08, 0.26, 0.1], 0.12);
        j.put([0.0; 3], 180.0, |j| j.sized(1.5, |j| keyhole(j, [0.0, 0.26, 0.19])));
        j.ball(Glow(0xff3020), [0.12, 0.5, 0.14], 0.045);
        j.sized(1.35, |j| head(j, [0.0, 0.53, 0.0]));
    });
}

/// The place where the great key used to hang: only its shape is left, in the dust.
pub fn missing_key(j: &mut Joinery) {
    j.tilt([0.0, 1.75, 0.0], [0.0, 0.0, -3.0], |j| {
        j.block(BRASS, [0.0, -0.65, 0.02], [1.0, 1.3, 0.04]);
        j.pad(Cloth(0x901c30), [0.0, -0.59, 0.04], [0.88, 1.18, 0.05]);
        j.label(SOOT, [0.0, -0.1, 0.068], [0.09, 0.75]);
        j.label(SOOT, [0.09, -0.38, 0.068], [0.16, 0.14]);
        for side in SIDES {
            j.hoop(SOOT, [side * 0.17, 0.3, 0.04], 0.14, 0.04);
            j.rod(BRASS, [side * 0.17, 0.37, 0.05], [side * 0.17, 0.4, 0.16], 0.014);
        }
    });
}
