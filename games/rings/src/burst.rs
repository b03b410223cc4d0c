//! What a clear leaves behind: a flash along the spoke, and gems that tumble off the board.
//!
//! The gems are bodies under rapier, held to a plane, and bounce off the hub and each other. Physics works in metres
//! with Y up, from the board's centre.

use misket::prelude::*;

use crate::{
    art::{self, gem},
    dial::Dial,
    rules::Colour,
    wheels::Seat,
};

const UNITS_PER_METRE: f32 = 100.0;
/// Much more than the Earth's, for things that are really a centimetre across.
const GRAVITY: f32 = 15.0;
/// Lifetimes, in seconds.
const TUMBLE: f32 = 1.05;
const FLASH: f32 = 0.7;

/// A gem in the air.
struct Tumbling(Colour);

/// A spoke's light.
struct Flash {
    notch: usize,
    gem: Colour,
}

/// Seconds lived, out of how many.
struct Life {
    age: f32,
    span: f32,
}

/// Readies an empty world for falling gems.
pub fn prepare(ctx: &mut Context, dial: &Dial) {
    ctx.physics.gravity = Vec3::NEG_Y * GRAVITY;
    ctx.world.spawn((Transform::IDENTITY, Body::fixed().bouncy(0.6), Collider::sphere(dial.hub / UNITS_PER_METRE)));
}

/// Throws a spoke's gems out of their sockets.
pub fn burst(ctx: &mut Context, dial: &Dial, notch: usize, gems: &[Entity]) {
    let metres = |units: Vec2| vec2(units.x, -units.y) / UNITS_PER_METRE;
    let mut color = None;
    for &entity in gems {
        let Ok(Seat { ring, gem, .. }) = ctx.world.remove::<Seat>(entity) else { continue };
        let at = metres(dial.on_ring(ring, notch as f32));
        let side = if ring % 2 == 0 { 1.0 } else { -1.0 };
        let leap = vec2(side * ctx.rng.range(0.5..1.5) - at.x * 0.35, ctx.rng.range(2.6..3.9) - at.y * 0.5);
        let spin = Vec3::Z * -side * ctx.rng.range(4.0..10.0);
        let body = Body::dynamic().flat().bouncy(0.6).moving(leap.extend(0.0)).spinning(spin);
        let corners = gem::outline(gem).iter().map(|&corner| metres(corner * dial.gem));
        let solid = Collider::hull(corners.flat_map(|corner| [corner.extend(-0.1), corner.extend(0.1)]));
        let life = Life { age: 0.0, span: TUMBLE };
        ctx.world.insert(entity, (Transform::from(at.extend(0.0)), body, solid, Tumbling(gem), life)).ok();
        color = Some(gem);
    }
    if let Some(gem) = color {
        ctx.world.spawn((Flash { notch, gem }, Life { age: 0.0, span: FLASH }));
    }
}

/// Ages everything by a tick.
pub fn step(world: &mut World) {
    world.query_mut::<&mut Life>().for_each(|life| life.age += TICK);
    let spent = |world: &World| {
        world.query::<(Entity, &Life)>().iter().find(|(_, life)| life.age > life.span).map(|(entity, _)| entity)
    };
    while let Some(entity) = spent(world) {
        world.despawn(entity).ok();
    }
}

pub fn is_over(world: &World) -> bool {
    world.query::<&Life>().iter().next().is_none()
}

/// Draws in the board's units. In a calm scene nothing flies: the gems shrink away where they were.
pub fn draw(canvas: &mut Canvas, world: &World, scene: &art::Scene) {
    let (blend, dial) = (canvas.blend(), &scene.dial);
    let share = |life: &Life| ((life.age + (blend - 1.0) * TICK) / life.span).clamp(0.0, 1.0);
    for (flash, life) in &mut world.query::<(&Flash, &Life)>() {
        scene.flash(canvas, flash.notch, flash.gem, share(life));
    }
    if scene.is_calm {
        return;
    }
    for (entity, Tumbling(gem), life) in &mut world.query::<(Entity, &Tumbling, &Life)>() {
        let Ok(place) = world.drawn_at(entity, blend) else { continue };
        let at = vec2(place.position.x, -place.position.y) * UNITS_PER_METRE;
        // It jumps towards the eye, and dwindles away at the end.
        let lift = Ease::Back.at(share(life) * 5.0);
        let radius = dial.gem * (1.0 + 0.3 * lift) * (1.0 - Ease::In.at((share(life) - 0.6) / 0.4));
        canvas.shadow(Shape::circle(at + vec2(2.0, 9.0) * lift, radius * 0.8), 6.0, art::INK.alpha(0.25));
        gem::draw(canvas, *gem, at, radius, -place.right().truncate().to_angle());
    }
}
