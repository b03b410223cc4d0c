//! The screens around the board: cream panels and glossy sweets.

use misket::math::Color;
use puzzle::{Finish, Hue, Theme};

pub const THEME: Theme = Theme {
    finish: Finish::Candy,
    paper: Color::hex(0xfff9ec),
    shade: Color::hex(0xf0dfc2),
    ink: Color::hex(0x3f2b75),
    faint: Color::hex(0x6b5a96),
    veil: Color::hex(0x5b3fd0),
    go: Hue::hex(0x8ceb5a, 0x35b843, 0x14712e),
    plain: Hue::hex(0x74c6ff, 0x3a8cf5, 0x1c4fae),
    gold: Hue::hex(0xffdc5e, 0xffa51f, 0x9c4f00),
    alarm: Hue::hex(0xff8d9c, 0xf2476a, 0xa31c42),
    dull: Hue::hex(0xe6e2f6, 0xc5bee3, 0x8f86b8),
    chapters: [
        Hue::hex(0x6fd8ff, 0x219ff0, 0x0f5aa8),
        Hue::hex(0x6fedc2, 0x17b890, 0x08695a),
        Hue::hex(0xff9ccb, 0xf2549c, 0xa31e63),
        Hue::hex(0xc3a1ff, 0x8f5cf5, 0x522aad),
    ],
    bright: [
        Color::hex(0xff5d7d),
        Color::hex(0xffa33a),
        Color::hex(0xffdb45),
        Color::hex(0x5fdc6a),
        Color::hex(0x4cc0ff),
        Color::hex(0xb98aff),
    ],
};
