//! What a player on the desktop meets: the archive, the launcher, and a game in a real window.

mod launcher;
mod quiz;
mod release;
