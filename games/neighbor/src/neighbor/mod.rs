//! The neighbour. In each tick he senses (`senses`), makes something of it (`notice`), does what is on his mind
//! (`mind`, `routine`, `chase`) and takes a step (`legs`). Over a game he learns where the player comes in (`devices`).

mod chase;
mod devices;
mod legs;
pub mod mind;
mod notice;
mod routine;
mod senses;
#[cfg(test)]
mod tests;
mod words;

use misket::{nav::NavMap, prelude::*};

pub use devices::{Devices, Memory};
pub use mind::State;
pub use routine::ROUTINE;

use crate::{
    difficulty::Difficulty,
    figure::{EYE_HEIGHT, Figure, Motion, pieces::Forms},
    happening::{Happening, What},
    heading::yaw_of,
    house::House,
    kit::Kit,
    player::Player,
};
use legs::Legs;
use mind::Mind;
use senses::Eyes;

/// Faster than this, in m/s, his steps are those of a run.
const RUNNING: f32 = 3.0;
/// A chase is at its most frightening from the first of these distances, and at its least from the second, in metres.
const DREAD: [f32; 2] = [2.0, 14.0];

pub struct Neighbor {
    pub map: NavMap,
    pub devices: Devices,
    pub difficulty: Difficulty,
    /// How fast he would grow sure of the player if he saw them, from 0 to 1.
    pub visibility: f32,
    /// How far the player's latest sounds carry, from 0 to 1.
    pub noise: f32,
    /// How sure he is of having seen the player, from 0 to 1.
    pub suspicion: f32,
    /// Whether the player is in his sight now.
    pub sees: bool,
    /// Whether he has heard the player themselves in this tick, and not a lure or a throw.
    pub hears: bool,
    /// The station of [`ROUTINE`] that he is at, or will go to next.
    pub station: usize,
    pub(crate) figure: Figure,
    legs: Legs,
    mind: Mind,
    /// Seconds since he changed his mind.
    since: f32,
    /// Where he last sensed something, which way it was going, and how many seconds ago.
    lead: Vec3,
    lead_heading: Vec3,
    unsensed: f32,
    /// Whether he watched the player go into the hiding place that they are in.
    saw_hide: bool,
    /// Open doors and broken panes that he has yet to see.
    traces: Vec<Vec3>,
    /// How many blows he has had lately.
    sore: f32,
}

impl Neighbor {
    /// Bakes his map, so everything fixed must be standing by now.
    pub fn new(ctx: &mut Context, kit: &Kit, forms: Forms, house: &House) -> Self {
        let map = legs::chart(ctx, house);
        let entity = ctx.world.spawn((Transform::IDENTITY,));
        Self {
            map,
            devices: Devices::new(kit),
            difficulty: Difficulty::default(),
            visibility: 0.0,
            noise: 0.0,
            suspicion: 0.0,
            sees: false,
            hears: false,
            station: 0,
            legs: Legs::at(ctx, entity, ROUTINE[0].at, yaw_of(ROUTINE[0].face)),
            figure: Figure::spawn(ctx, forms, entity),
            mind: Mind::PATROL,
            since: 0.0,
            lead: Vec3::ZERO,
            lead_heading: Vec3::ZERO,
            unsensed: 0.0,
            saw_hide: false,
            traces: Vec::with_capacity(house.doors.len() + house.windows.len() + 1),
            sore: 0.0,
        }
    }

    /// `happenings` holds what has happened so far in this tick.
    pub fn update(
        &mut self,
        ctx: &mut Context,
        house: &mut House,
        player: &mut Player,
        happenings: &mut Vec<Happening>,
    ) {
        self.legs.begin(ctx);
        if self.mind != Mind::Capture {
            self.devices.update(ctx, player, happenings);
            self.look(ctx, house, player, happenings);
            self.listen(ctx, player, happenings);
            self.find_traces(ctx, house, happenings);
            self.feel(ctx, happenings);
            self.grab(ctx, player, happenings);
        }
        let act = self.behave(ctx, house, player);
        self.legs.end(ctx, happenings);

        let look_at = match self.state() {
            _ if self.sees && self.suspicion > 0.1 => Some(player.eye),
            State::Capture => Some(player.eye),
            State::Suspicious | State::Chase => Some(self.lead + Vec3::Y),
            _ => None,
        };
        if let Some(foot) = self.figure.animate(ctx, &Motion { velocity: self.velocity(), act, look_at }) {
            happenings.push(What::Footfall { running: self.velocity().length() > RUNNING }.at(foot));
        }
    }

    /// Takes him out of his own hands, for the ending: puts him somewhere, and returns where a foot fell if one did.
    pub fn perform(&mut self, ctx: &mut Context, feet: Vec3, yaw: f32, motion: &Motion) -> Option<Vec3> {
        ctx.world.remove::<Character>(self.legs.entity).ok();
        if let Ok(place) = ctx.world.get_mut::<Transform>(self.legs.entity) {
            (place.position, place.rotation) = (feet, Quat::from_rotation_y(yaw));
        }
        if feet.distance(self.feet()) > 1.0 {
            ctx.world.snap(self.legs.entity);
        }
        (self.legs.feet, self.legs.yaw) = (feet, yaw);
        self.calm_down();
        self.figure.animate(ctx, motion)
    }

    /// Starts his round again, as after a capture. He keeps what he has learned.
    pub fn reset(&mut self, ctx: &mut Context) {
        self.legs = Legs::at(ctx, self.legs.entity, ROUTINE[0].at, yaw_of(ROUTINE[0].face));
        (self.station, self.sore) = (0, 0.0);
        self.traces.clear();
        self.calm_down();
    }

    fn calm_down(&mut self) {
        (self.suspicion, self.noise, self.sees, self.saw_hide) = (0.0, 0.0, false, false);
        self.resume();
    }

    pub fn state(&self) -> State {
        self.mind.state()
    }

    /// How far the night has come, from 0 to 2.
    pub fn act(&self) -> usize {
        0
    }

    /// Whether he is standing still between two sprints.
    pub fn is_stalled(&self) -> bool {
        false
    }

    pub fn feet(&self) -> Vec3 {
        self.legs.feet
    }

    pub fn eye(&self) -> Vec3 {
        self.feet() + Vec3::Y * EYE_HEIGHT
    }

    pub fn velocity(&self) -> Vec3 {
        self.legs.velocity
    }

    /// The level direction in which he looks. In a chase his head stays on his lead while his body takes a corner.
    pub fn facing(&self) -> Vec3 {
        let body = self.legs.facing();
        if self.state() == State::Chase { (self.lead - self.feet()).with_y(0.0).normalize_or(body) } else { body }
    }

    /// From 0 to 1, for the music: up to 0.5 while he wonders, and from 0.65 as he closes in.
    pub fn danger(&self) -> f32 {
        let nearness = 1.0 - misket::math::smoothstep(DREAD[0], DREAD[1], self.lead.distance(self.feet()));
        match self.state() {
            State::Patrol => 0.4 * self.suspicion,
            State::Suspicious | State::Search | State::Stunned | State::Held => 0.35 + 0.15 * self.suspicion,
            State::Chase => 0.65 + 0.35 * nearness,
            State::Capture => 1.0,
        }
    }

    fn eyes(&self) -> Eyes {
        Eyes { body: self.legs.entity, at: self.eye(), gaze: self.facing() }
    }
}

/// What the autoplayer forecasts him by.
#[cfg(not(target_arch = "wasm32"))]
impl Neighbor {
    /// The way that he is walking, or has just walked.
    pub fn path(&self) -> Option<&misket::nav::Path> {
        self.legs.path()
    }

    /// Seconds of work left at his station: all of them until he gets there.
    pub fn seconds_left(&self) -> f32 {
        ROUTINE[self.station].seconds - if let Mind::Patrol { worked } = self.mind { worked } else { 0.0 }
    }
}
