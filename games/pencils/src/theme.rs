//! The screens around the mat: paper and thick cartoon outlines, on wood.

use misket::math::Color;
use puzzle::{Finish, Hue, Theme};

pub const THEME: Theme = Theme {
    finish: Finish::Cartoon,
    paper: Color::hex(0xfff6df),
    shade: Color::hex(0xf0d9a8),
    ink: Color::hex(0x43240f),
    faint: Color::hex(0x77502d),
    veil: Color::hex(0x7a3d12),
    go: Hue::hex(0xa4e066, 0x74c23e, 0x478a22),
    plain: Hue::hex(0x86d7ee, 0x4bb5dc, 0x2b7fa8),
    gold: Hue::hex(0xffe070, 0xffc233, 0xd18812),
    alarm: Hue::hex(0xff9580, 0xf2604a, 0xb53626),
    dull: Hue::hex(0xe3d3b8, 0xcdb995, 0xa38c66),
    chapters: [
        Hue::hex(0xffbe6b, 0xff9838, 0xc76412),
        Hue::hex(0xff9fb4, 0xf56d8f, 0xbc3d61),
        Hue::hex(0x7fe3cf, 0x3cc2ab, 0x1e8a79),
        Hue::hex(0xb9a8ff, 0x8f7af0, 0x5d49ba),
    ],
    bright: [
        Color::hex(0xff6652),
        Color::hex(0xffa03a),
        Color::hex(0xffd83d),
        Color::hex(0x7fd44c),
        Color::hex(0x52bdf5),
        Color::hex(0xb98cf5),
    ],
};
