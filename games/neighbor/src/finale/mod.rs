//! The ending. The player finds the great key among the still toys; he follows them down, runs down, and is wound.

mod air;
#[cfg(test)]
mod tests;
mod toys;
mod words;
mod workshop;

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use misket::math::{atan2, smoothstep};
use misket::prelude::*;

use crate::figure::pieces::{Forms, turn};
use crate::figure::{Act, Motion};
use crate::happening::{Happening, What};
use crate::house::{Room, plan};
use crate::kit::Kit;
use crate::neighbor::Neighbor;
use crate::player::{Player, REACH};
use crate::sounds::Mood;
use air::Air;
use workshop::{AISLE, LAMPS, ORIGIN, PLINTH, Workshop};

/// His speed at the top of the stairs and at his last step, in m/s, and the metres between them.
const PACE: [f32; 2] = [1.35, 0.4];
const LAST_WALK: f32 = 10.0;
const LONGEST_WALK_SECONDS: f32 = 16.0;
/// He stops with his middle this many metres from the player's.
const ARMS_LENGTH: f32 = 1.6;
/// Seconds for which he faces the player and pleads, and then takes to turn his keyhole to them.
const PLEA_SECONDS: f32 = 3.0;
const TURNING_SECONDS: f32 = 3.5;
/// How many times the key is turned, and the seconds that each takes.
const KEY_TURNS: u8 = 3;
const TURN_SECONDS: f32 = 0.75;
/// Seconds after the last turn: when the first lamp comes on, between lamps, and when the game is won.
const FIRST_LAMP: f32 = 1.2;
const BETWEEN_LAMPS: f32 = 0.25;
const WAKING_SECONDS: f32 = 10.0;
/// The cosine of how far from the middle of the view the key or the keyhole may be, and still be used.
const AIM: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Upstairs,
    /// The player is down there, and the key is on its plinth.
    Dark,
    Descending,
    Pleading,
    /// He has run down, and the key has been turned this many times.
    Stopped(u8),
    Waking,
    Won,
}

pub struct Finale {
    kit: Kit,
    forms: Forms,
    /// Its hundreds of parts are built when the player first starts down, and cost nothing until then.
    workshop: Option<Workshop>,
    key: Entity,
    stage: Stage,
    /// Since the stage began.
    seconds: f32,
    air: Air,
    /// Where he stands and faces, and how much of his spring is spent.
    feet: Vec3,
    yaw: f32,
    spent: f32,
    keyhole: Vec3,
    /// The share that has passed of the wait for his next tick.
    escapement: f32,
}

impl Finale {
    pub fn new(ctx: &mut Context, kit: &Kit) -> Self {
        let forms = Forms::new(ctx, kit);
        let key = ctx.world.spawn((key_on_plinth(),));
        forms.build(ctx, key, Transform::IDENTITY, toys::GREAT_KEY);
        Self {
            kit: *kit,
            forms,
            workshop: None,
            key,
            stage: Stage::Upstairs,
            seconds: 0.0,
            air: Air::new(ctx),
            feet: Vec3::ZERO,
            yaw: PI,
            spent: 0.0,
            keyhole: Vec3::ZERO,
            escapement: 0.0,
        }
    }

    /// Whether the neighbour is the finale's to move, and no longer his own.
    pub fn has_begun(&self) -> bool {
        self.stage != Stage::Upstairs
    }

    pub fn mood(&self) -> Mood {
        match self.stage {
            Stage::Stopped(_) => Mood::Silent,
            Stage::Waking if self.seconds < FIRST_LAMP + BETWEEN_LAMPS * LAMPS.len() as f32 => Mood::Silent,
            Stage::Waking | Stage::Won => Mood::Victory,
            _ => Mood::Basement,
        }
    }

    /// What there is to use now: the key, or the keyhole.
    pub fn goal(&self) -> Option<Vec3> {
        match self.stage {
            Stage::Dark => Some(key_on_plinth().position + Vec3::Y * 0.3),
            Stage::Stopped(turns) if turns == 0 || self.seconds >= TURN_SECONDS => Some(self.keyhole),
            _ => None,
        }
        .filter(|_| self.stage != Stage::Stopped(KEY_TURNS))
    }

    pub fn prompt(&self, player: &Player, language: Language) -> Option<&'static str> {
        words::prompt(self.stage, language).filter(|_| self.is_aimed_at(player))
    }

    /// The line of the story to show.
    pub fn caption(&self, language: Language) -> Option<&'static str> {
        words::story(self.stage, self.seconds, language)
    }

    /// Takes the key or turns it, if the player can. Returns whether they did.
    pub fn interact(&mut self, player: &Player, happenings: &mut Vec<Happening>) -> bool {
        if !self.is_aimed_at(player) {
            return false;
        }
        if let Stage::Stopped(turns) = self.stage {
            happenings.push(What::Wound(turns + 1).at(self.keyhole));
            self.begin(Stage::Stopped(turns + 1));
        } else {
            happenings.push(What::Took.at(player.eye));
            // Unless he was already close behind, he is at the door now.
            if Room::at(self.feet) != Room::Basement {
                self.feet = plan::BASEMENT_STAIRS.head;
            }
            happenings.push(What::Shout.at(self.feet));
            self.begin(Stage::Descending);
        }
        true
    }

    /// Returns whether the game is won.
    pub fn update(
        &mut self,
        ctx: &mut Context,
        neighbor: &mut Neighbor,
        player: &Player,
        happenings: &mut Vec<Happening>,
    ) -> bool {
        self.seconds += TICK;
        let below = Room::at(player.feet) == Room::Basement;
        if below && self.workshop.is_none() {
            self.workshop = Some(Workshop::build(ctx, &self.kit, self.forms));
        }
        if self.workshop.is_some() {
            self.air.fill(ctx, player.feet.y, smoothstep(FIRST_LAMP, 3.0 * FIRST_LAMP, self.awake()));
        }
        match self.stage {
            Stage::Upstairs if below && player.feet.y < plan::CELLAR / 2.0 => {
                let facing = neighbor.facing();
                (self.feet, self.yaw) = (neighbor.feet(), atan2(-facing.x, -facing.z));
                self.begin(Stage::Dark);
            }
            Stage::Dark if !below => self.begin(Stage::Upstairs),
            _ => {}
        }
        if self.has_begun() {
            let motion = self.direct(ctx, player, happenings);
            let footfall = neighbor.perform(ctx, self.feet, self.yaw, &motion);
            happenings.extend(footfall.map(|at| What::Footfall { running: false }.at(at)));
            self.place_key(ctx, neighbor.figure.keyhole(ctx), player);
        }
        self.stage == Stage::Won
    }

    /// Plays a tick of the stage, and returns what he does in it.
    fn direct(&mut self, ctx: &mut Context, player: &Player, happenings: &mut Vec<Happening>) -> Motion {
        let (mut velocity, mut look_at) = (Vec3::ZERO, Some(player.eye));
        let to_player = player.feet - self.feet;
        match self.stage {
            Stage::Upstairs | Stage::Dark => return Motion { look_at, ..Motion::default() },
            Stage::Descending => {
                velocity = self.descend(player.feet);
                self.face(velocity, 3.0);
                // On the stairs he waits for the player to give way, so that it all ends among the toys.
                let is_down = self.feet.z >= plan::BASEMENT_STAIRS.foot.z;
                if velocity == Vec3::ZERO && (is_down || self.seconds > LONGEST_WALK_SECONDS) {
                    happenings.push(What::Plea.at(self.feet + Vec3::Y));
                    self.make_solid(ctx);
                    self.begin(Stage::Pleading);
                }
            }
            Stage::Pleading if self.seconds < PLEA_SECONDS => {
                self.spent = self.spent.lerp(0.7, 0.05);
                self.face(to_player, 2.0);
            }
            Stage::Pleading => {
                self.spent =
                    0.7_f32.lerp(1.0, smoothstep(TURNING_SECONDS / 2.0, TURNING_SECONDS, self.seconds - PLEA_SECONDS));
                self.face(-to_player, 1.1 * PI / TURNING_SECONDS);
                if self.seconds > PLEA_SECONDS + TURNING_SECONDS {
                    self.begin(Stage::Stopped(0));
                }
            }
            Stage::Stopped(turns) => {
                (self.spent, look_at) = (1.0 - 0.08 * f32::from(turns), None);
                if turns == KEY_TURNS && self.seconds >= TURN_SECONDS {
                    self.begin(Stage::Waking);
                }
            }
            Stage::Waking | Stage::Won => {
                self.spent = 0.75 * smoothstep(FIRST_LAMP, 0.0, self.awake());
                self.face(to_player, 3.0 * smoothstep(FIRST_LAMP, 2.0 * FIRST_LAMP, self.awake()));
                self.wake(ctx, happenings);
            }
        }
        if !matches!(self.stage, Stage::Stopped(_)) && self.mood() != Mood::Victory {
            self.escapement += TICK / 0.22_f32.lerp(1.4, self.spent);
            if self.escapement >= 1.0 {
                self.escapement = 0.0;
                happenings.push(What::Tick.at(self.feet + Vec3::Y));
            }
        }
        let act = if self.awake() > 2.0 * FIRST_LAMP { Act::Cheer } else { Act::WindingDown(self.spent) };
        Motion { velocity, act, look_at }
    }

    /// Takes him down the stairs and along the aisle, ever more slowly. Returns his velocity: zero once he is there.
    fn descend(&mut self, player: Vec3) -> Vec3 {
        let plan::Flight { foot, head, .. } = plan::BASEMENT_STAIRS;
        let nearest = player.clamp(ORIGIN + AISLE[0], ORIGIN + AISLE[1]);
        let way = (if self.feet.z < foot.z { foot + Vec3::Z * 0.3 } else { nearest } - self.feet).with_y(0.0);
        // However the player dodges about, his spring doesn't last for ever.
        if self.feet.distance(player) < ARMS_LENGTH || way.length() < 0.1 || self.seconds > LONGEST_WALK_SECONDS {
            return Vec3::ZERO;
        }
        let velocity = way.normalize() * PACE[0].lerp(PACE[1], self.spent / 0.7);
        self.spent = (self.spent + 0.7 * velocity.length() * TICK / LAST_WALK).min(0.7);
        self.feet += velocity * TICK;
        self.feet.y = head.y.lerp(foot.y, f32::inverse_lerp(head.z, foot.z, self.feet.z).clamp(0.0, 1.0));
        velocity
    }

    /// He has no body of his own while he is moved by hand. Once he stands for good, this keeps the player out of him.
    fn make_solid(&self, ctx: &mut Context) {
        ctx.world.spawn((Transform::from(self.feet + Vec3::Y * 1.4), Collider::cuboid(vec3(0.8, 1.4, 0.8))));
    }

    /// The lamps come on one by one, and then the toys start.
    fn wake(&mut self, ctx: &mut Context, happenings: &mut Vec<Happening>) {
        let awake = self.awake();
        let Some(workshop) = &mut self.workshop else { return };
        if workshop.lit < LAMPS.len() && awake > FIRST_LAMP + BETWEEN_LAMPS * workshop.lit as f32 {
            happenings.push(What::Lit(workshop.lit as u8).at(ORIGIN + Vec3::from(LAMPS[workshop.lit])));
            workshop.light_next(ctx);
        }
        workshop.play(ctx, smoothstep(2.0 * FIRST_LAMP, 4.0 * FIRST_LAMP, awake));
        if self.stage == Stage::Waking && awake > WAKING_SECONDS {
            happenings.push(What::Won.at(self.feet));
            self.begin(Stage::Won);
        }
    }

    /// Seconds since he was wound.
    fn awake(&self) -> f32 {
        match self.stage {
            Stage::Waking => self.seconds,
            Stage::Won => WAKING_SECONDS + self.seconds,
            _ => 0.0,
        }
    }

    /// The key goes from the player's left hand into his back, where it stays and turns.
    fn place_key(&mut self, ctx: &mut Context, keyhole: Transform, player: &Player) {
        self.keyhole = keyhole.position;
        let in_hand = Transform::at(-0.38, -0.42, -0.55).rotated(turn(vec3(-1.75, 0.3, 0.0))).scaled(Vec3::splat(0.5));
        let in_hand = Transform::from(player.eye).rotated(player.rotation()).then(&in_hand);
        let wound = |turns: f32| keyhole.then(&Transform::IDENTITY.rotated(Quat::from_rotation_z(-turns * PI)));
        let place = match self.stage {
            Stage::Upstairs | Stage::Dark => return,
            Stage::Descending | Stage::Pleading | Stage::Stopped(0) => in_hand,
            Stage::Stopped(1) => {
                in_hand.mix(&wound(smoothstep(0.25, TURN_SECONDS, self.seconds)), smoothstep(0.0, 0.25, self.seconds))
            }
            Stage::Stopped(turns) => wound(f32::from(turns - 1) + smoothstep(0.0, TURN_SECONDS, self.seconds)),
            Stage::Waking | Stage::Won => wound(f32::from(KEY_TURNS) - self.awake() / 2.0),
        };
        if let Ok(transform) = ctx.world.get_mut::<Transform>(self.key) {
            *transform = place;
        }
    }

    /// Turns him towards a direction, at up to `rate` radians a second.
    fn face(&mut self, direction: Vec3, rate: f32) {
        if direction != Vec3::ZERO {
            let off = (atan2(-direction.x, -direction.z) - self.yaw + PI).rem_euclid(TAU) - PI;
            self.yaw += off.clamp(-rate * TICK, rate * TICK);
        }
    }

    fn is_aimed_at(&self, player: &Player) -> bool {
        self.goal().is_some_and(|goal| {
            let (direction, distance) = (goal - player.eye).normalize_and_length();
            distance < REACH && direction.dot(player.gaze().direction) > AIM
        })
    }

    fn begin(&mut self, stage: Stage) {
        (self.stage, self.seconds) = (stage, 0.0);
    }
}

/// It stands on its bit, with its bow towards the stairs.
fn key_on_plinth() -> Transform {
    Transform::from(ORIGIN + PLINTH + Vec3::Y * 1.08).rotated(turn(Vec3::X * -FRAC_PI_2)).scaled(Vec3::splat(1.5))
}
