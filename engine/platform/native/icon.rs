//! The window's icon.

use glam::{UVec2, Vec2, Vec3};
use winit::window::Icon;

use crate::{
    App,
    math::{Color, sin, smoothstep},
    scene::Texture,
};

const SIDE: u32 = 64;
/// X11 sends an icon in one message, which a larger one would overflow.
const LARGEST: u32 = 256;

pub(super) fn of(app: &App) -> Option<Icon> {
    let texture = app.icon.clone().unwrap_or_else(|| Texture::paint(SIDE, marble));
    let mut sizes = (0_u32..).map(|level| (texture.size() >> level).max(UVec2::ONE)).zip(texture.levels.iter());
    let (size, bytes) = sizes.find(|(size, _)| size.max_element() <= LARGEST)?;
    Icon::from_rgba(bytes.clone(), size.x, size.y).ok()
}

/// Amber glass with a navy twist in it, lit from the top left.
fn marble(uv: Vec2) -> Color {
    let at = (uv - 0.5) / 0.47;
    let normal = at.extend((1.0 - at.length_squared()).max(0.0).sqrt());
    let lit = normal.dot(Vec3::new(-0.4, -0.5, 0.77)).max(0.0);
    let glass = Color::hex(0xe06a14).mix(Color::hex(0xffe07a), lit * lit);

    let along = Vec2::from_angle(0.7).rotate(at);
    let half_width = 0.24 * (1.0 - along.x * along.x / 0.8);
    let twist = smoothstep(-0.03, 0.03, half_width - (along.y - 0.3 * sin(along.x * 3.6)).abs());
    let ribbon = Color::hex(0x1b2766).mix(Color::hex(0x34479f), lit);

    let gleam = 1.0 - smoothstep(0.1, 0.22, at.distance(Vec2::new(-0.4, -0.5)));
    let cover = 1.0 - smoothstep(0.98, 1.02, at.length());
    glass.mix(ribbon, twist).mix(Color::WHITE, gleam).alpha(cover)
}
