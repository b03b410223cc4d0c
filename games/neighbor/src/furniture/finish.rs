//! What furniture is made of. Every finish is one swatch of a palette, so any number share a draw call.

use misket::prelude::*;

/// Swatches along a side of the palette.
const SIDE: usize = 12;
/// Texels along a side of a swatch. With only one, filtering would mix it with its neighbours.
const SWATCH: u32 = 8;
/// How strongly embers and dials shine.
const GLOW: f32 = 2.5;

/// Flat colour looks like plastic, so everything is given brush marks.
const BRUSHWORK: &str = "
fn paint(at: Point, base: Surface) -> Surface {
    var painted = base;
    let along = at.position + 0.05 * sin(at.position.yzx * 5.0 + at.position.zxy * 3.0);
    let blotch = sin(along.x * 7.0 + along.y * 2.0) * sin(along.z * 6.0 - along.y * 3.0);
    let phase = (along.x + along.z * 0.8) * 70.0 + 4.0 * blotch;
    let streak = sin(phase) * sin(phase * 0.37) * saturate(1.0 - fwidth(phase) * 0.5);
    painted.color = base.color * (0.9 + 0.06 * blotch + 0.05 * streak);
    // Lamps shine downwards, and this stands for what the floor throws back. The attic, from 6.4 m up, has no lamp.
    let bounce = select(1.0, 0.1, at.position.y > 6.3);
    painted.emissive = base.emissive + painted.color * vec3f(0.045, 0.032, 0.014) * bounce;
    return painted;
}";

/// A surface, and its colour as `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Paint(u32),
    Gloss(u32),
    Cloth(u32),
    Metal(u32),
    Glow(u32),
}

use Finish::{Cloth, Gloss, Glow, Metal, Paint};

pub const WALNUT: Finish = Paint(0x63391f);
pub const OAK: Finish = Paint(0xa86a35);
pub const PINE: Finish = Paint(0xdcae6c);
pub const BRASS: Finish = Metal(0xf8b83c);
pub const COPPER: Finish = Metal(0xe8834e);
pub const STEEL: Finish = Metal(0xb4c0c8);
pub const IRON: Finish = Paint(0x30303c);
pub const SOOT: Finish = Cloth(0x100c12);
pub const CREAM: Finish = Paint(0xf0e2c0);
pub const LINEN: Finish = Cloth(0xf2eee4);
pub const CHINA: Finish = Gloss(0xf0f2ea);
pub const RED: Finish = Paint(0xcf3630);
pub const YELLOW: Finish = Paint(0xf4bc30);
pub const TEAL: Finish = Paint(0x23908c);
pub const BLUE: Finish = Paint(0x3466c0);
pub const GREEN: Finish = Paint(0x4c9a40);
pub const PLUM: Finish = Paint(0x7a3c82);
pub const MINT: Finish = Gloss(0x86d2b4);
pub const OIL: Finish = Gloss(0x241806);
pub const SKIN: Finish = Paint(0xecb48c);
pub const COAT: Finish = Cloth(0xc4202f);
pub const FLAME: Finish = Glow(0xffb040);
pub const BRIGHTS: [Finish; 6] = [RED, YELLOW, TEAL, BLUE, GREEN, PLUM];

/// The finishes that have been used so far.
#[derive(Default)]
pub struct Palette(Vec<Finish>);

impl Palette {
    /// The middle of a finish's swatch.
    pub fn find(&mut self, finish: Finish) -> Vec2 {
        let index = self.0.iter().position(|&other| other == finish).unwrap_or_else(|| {
            self.0.push(finish);
            self.0.len() - 1
        });
        assert!(index < SIDE * SIDE, "the palette is full");
        (vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5) / SIDE as f32
    }

    /// The one material that shows them all.
    pub fn material(&self, ctx: &mut Context) -> Material {
        let paint = |color: fn(Finish) -> Color| {
            Texture::paint(SIDE as u32 * SWATCH, |uv| {
                let swatch = (uv * SIDE as f32).as_usizevec2();
                self.0.get(swatch.y * SIDE + swatch.x).map_or(Color::BLACK, |&finish| color(finish))
            })
        };
        let colors = paint(|(Paint(hex) | Gloss(hex) | Cloth(hex) | Metal(hex) | Glow(hex))| Color::hex(hex));
        let glows = paint(|finish| if let Glow(hex) = finish { Color::hex(hex) } else { Color::BLACK });
        let shine = paint(|finish| match finish {
            Paint(_) => Color::rgb(0.0, 0.5, 0.0),
            Gloss(_) => Color::rgb(0.0, 0.22, 0.0),
            Metal(_) => Color::rgb(0.0, 0.34, 0.2),
            Cloth(_) | Glow(_) => Color::rgb(0.0, 0.95, 0.0),
        });
        Material {
            texture: Some(ctx.add_texture(colors)),
            emissive_texture: Some(ctx.add_texture(glows)),
            roughness_texture: Some(ctx.add_texture(shine.into_data())),
            shader: Some(ctx.add_shader("brushwork", BRUSHWORK).expect("the shader is a constant")),
            emissive: Color::WHITE,
            glow: GLOW,
            ..Material::metal(Color::WHITE).rough(1.0)
        }
    }
}
