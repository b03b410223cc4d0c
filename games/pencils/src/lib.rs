//! Kalem Çek, a tap-to-pull pencil puzzle.
