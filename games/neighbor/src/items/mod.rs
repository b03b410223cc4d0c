//! Things that can be carried.

mod icon;
