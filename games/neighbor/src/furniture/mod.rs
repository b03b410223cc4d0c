//! Everything that stands in the rooms: cover, hiding places, drawers, and the clues to what he is.
//!
//! `rooms` says what stands where. Each piece is a function that builds it about its own feet, facing +Z, from the
//! shapes in `joinery`. A floor's pieces are merged into one mesh, and only boxes are left for the physics.

mod finish;
mod joinery;
mod kitchen;
mod nursery;
mod ornaments;
mod parlour;
mod prints;
mod rooms;
mod storage;
#[cfg(test)]
mod tests;
mod words;
mod workshop;

use misket::prelude::*;

use crate::happening::{Happening, What};
use joinery::{Joinery, Solid};

/// How far a drawer comes out, in metres, and how many seconds that takes.
const DRAWER_TRAVEL: f32 = 0.33;
const DRAWER_SECONDS: f32 = 0.35;

/// A component of the collider of a cupboard that the player can hide in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HidingPlace {
    /// Where their feet are while they hide, and once they have come out.
    pub inside: Vec3,
    pub outside: Vec3,
    /// The way out, in radians anticlockwise from −Z.
    pub yaw: f32,
}

#[derive(Clone, Copy)]
struct Drawer {
    shut: Transform,
    is_open: bool,
}

/// The meshes, which are made once and outlast each game.
pub struct Furniture {
    looks: Vec<(MeshHandle, Material)>,
    drawer: (MeshHandle, Material),
    solids: Vec<Solid>,
    drawers: Vec<Transform>,
}

impl Furniture {
    pub fn new(ctx: &mut Context) -> Self {
        let mut joinery = Joinery::new();
        let floors = rooms::FLOORS.map(|floor| {
            build_floor(&mut joinery, floor);
            ctx.add_mesh(joinery.pieces.take())
        });
        storage::drawer(&mut joinery);
        let paint = joinery.palette.material(ctx);
        let mut looks = floors.map(|mesh| (mesh, paint)).to_vec();
        looks.push((ctx.add_mesh(joinery.prints.take()), prints::material(ctx)));
        let drawer = (ctx.add_mesh(joinery.pieces.take()), Material { shadow: false, ..paint });
        Self { looks, drawer, solids: joinery.solids, drawers: joinery.drawers }
    }

    /// Puts it all into the house.
    pub fn furnish(&self, ctx: &mut Context) {
        for &(mesh, material) in &self.looks {
            ctx.world.spawn((Transform::IDENTITY, mesh, material));
        }
        for &Solid { place, size, hiding } in &self.solids {
            match hiding {
                Some(hiding) => ctx.world.spawn((place, Collider::cuboid(size), hiding)),
                None => ctx.world.spawn((place, Collider::cuboid(size))),
            };
        }
        let (mesh, material) = self.drawer;
        // Only its front can be aimed at, and it stops nobody, so an open drawer never blocks a way.
        let front = Collider::cuboid(Vec3::from(storage::DRAWER).with_z(0.1));
        for &shut in &self.drawers {
            ctx.world.spawn((shut, mesh, material, front.clone(), Trigger, Drawer { shut, is_open: false }));
        }
    }
}

fn build_floor(joinery: &mut Joinery, (y, rooms): (f32, &[&[rooms::Piece]])) {
    for &(x, z, facing, build) in rooms.iter().copied().flatten() {
        joinery.put([x, y, z], facing, build);
    }
}

/// What E would do, if `aimed` is a drawer.
pub fn prompt(ctx: &Context, aimed: Entity, language: Language) -> Option<&'static str> {
    ctx.world.get::<Drawer>(aimed).ok().map(|drawer| words::drawer(drawer.is_open, language))
}

/// Opens or shuts `aimed`, if it is a drawer.
pub fn interact(ctx: &mut Context, aimed: Entity, happenings: &mut Vec<Happening>) -> bool {
    let Ok(drawer) = ctx.world.get_mut::<Drawer>(aimed) else { return false };
    drawer.is_open = !drawer.is_open;
    let target = drawer.shut.then(&Transform::at(0.0, 0.0, DRAWER_TRAVEL * f32::from(drawer.is_open)));
    happenings.push(What::Drawer.at(target.position));
    ctx.world.insert(aimed, (Tween::to(target, DRAWER_SECONDS),)).is_ok()
}
