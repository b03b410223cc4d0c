//! Every sound effect, as the tones that it is made of. Frequencies are hertz and times are seconds.

mod ending;
mod house;
pub mod lures;
mod neighbor;
mod parts;
mod player;
mod tools;

use misket::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    StepOnWood,
    StepOnGrass,
    StepOnTile,
    StepOnStone,
    Whoosh,
    Vault,
    Tear,
    Itch,
    Sneeze,
    Pickup,
    Paper,
    Scrape,
    Saw,
    Pry,
    Blow,
    Buzz,
    Unlock,
    Thud,
    Open,
    Shut,
    Slam,
    Floorboard,
    Sash,
    Topple,
    Rattle,
    Switch,
    Drawer,
    Doorbell,
    Glass,
    Smash,
    Jangle,
    Squawk,
    Snap,
    Alarm,
    Breeze,
    Cricket,
    Clank,
    Tick,
    Grunt,
    Shout,
    Roar,
    WindUp,
    Stall,
    Handle,
    Rummage,
    Climb,
    Boing,
    Capture,
    Plea,
    Ratchet,
    Chime,
    Fanfare,
}

impl Cue {
    /// In the order of their numbers.
    #[rustfmt::skip]
    pub const ALL: [Self; 52] = {
        use Cue::*;
        [
            StepOnWood, StepOnGrass, StepOnTile, StepOnStone, Whoosh, Vault, Tear, Itch, Sneeze, Pickup, Paper,
            Scrape, Saw, Pry, Blow, Buzz, Unlock, Thud, Open, Shut, Slam, Floorboard, Sash, Topple, Rattle, Switch,
            Drawer, Doorbell, Glass, Smash, Jangle, Squawk, Snap, Alarm, Breeze, Cricket, Clank, Tick, Grunt, Shout,
            Roar, WindUp, Stall, Handle, Rummage, Climb, Boing, Capture, Plea, Ratchet, Chime, Fanfare,
        ]
    };

    pub fn sound(self) -> Sound {
        match self {
            Self::StepOnWood => player::step_on_wood(),
            Self::StepOnGrass => player::step_on_grass(),
            Self::StepOnTile => player::step_on_tile(),
            Self::StepOnStone => player::step_on_stone(),
            Self::Whoosh => player::whoosh(),
            Self::Vault => player::vault(),
            Self::Tear => player::tear(),
            Self::Itch => player::itch(),
            Self::Sneeze => player::sneeze(),
            Self::Pickup => player::pickup(),
            Self::Paper => player::paper(),
            Self::Scrape => tools::scrape(),
            Self::Saw => tools::saw(),
            Self::Pry => tools::pry(),
            Self::Blow => tools::blow(),
            Self::Buzz => tools::buzz(),
            Self::Unlock => tools::unlock(),
            Self::Thud => house::thud(),
            Self::Open => house::open(),
            Self::Shut => house::shut(),
            Self::Slam => house::slam(),
            Self::Floorboard => house::floorboard(),
            Self::Sash => house::sash(),
            Self::Topple => house::topple(),
            Self::Rattle => house::rattle(),
            Self::Switch => house::switch(),
            Self::Drawer => house::drawer(),
            Self::Doorbell => house::doorbell(),
            Self::Glass => house::glass(),
            Self::Smash => house::smash(),
            Self::Jangle => house::jangle(),
            Self::Squawk => house::squawk(),
            Self::Snap => house::snap(),
            Self::Alarm => house::alarm(),
            Self::Breeze => house::breeze(),
            Self::Cricket => house::cricket(),
            Self::Clank => neighbor::clank(),
            Self::Tick => neighbor::tick(),
            Self::Grunt => neighbor::grunt(),
            Self::Shout => neighbor::shout(),
            Self::Roar => neighbor::roar(),
            Self::WindUp => neighbor::wind_up(),
            Self::Stall => neighbor::stall(),
            Self::Handle => neighbor::handle(),
            Self::Rummage => neighbor::rummage(),
            Self::Climb => neighbor::climb(),
            Self::Boing => neighbor::boing(),
            Self::Capture => neighbor::capture(),
            Self::Plea => ending::plea(),
            Self::Ratchet => ending::ratchet(),
            Self::Chime => ending::chime(),
            Self::Fanfare => ending::fanfare(),
        }
    }
}
