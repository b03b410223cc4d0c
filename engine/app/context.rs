//! Everything a game can know or do. Time, input, chance and saves reach it only through here.

mod address;
mod assets;
pub(super) mod backup;
pub(super) mod cameras;
pub(super) mod launch;
#[cfg(feature = "import")]
pub(super) mod loader;
mod share;
mod vibration;

use std::{cell::RefCell, collections::BTreeMap};

use glam::{Vec2, Vec3};

use self::{
    assets::Outdated,
    backup::BackupDialog,
    launch::{Departure, Errand},
};
use super::{Settings, Start, settings::Choices};
use crate::{
    Bounce, Date, Phrase, Result, SaveNotice, Saves, TICK,
    assets::Assets,
    audio::Audio,
    input::{Event, Input},
    math::{Bounds, Color, Rng},
    nav::{NavMap, Walker},
    physics::Physics,
    scene::{Picker, Picture, Sky, World, deform},
    text::{Font, INTER},
    ui::{Environment, Interaction},
};

/// The engine, as a game sees it.
pub struct Context {
    /// The entities.
    pub world: World,
    /// Keys, mouse, fingers and gamepads.
    pub input: Input,
    /// What the player did to the UI in this tick.
    pub ui: Interaction,
    /// Sounds and music.
    pub audio: Audio,
    /// Ray casts, contacts and gravity.
    pub physics: Physics,
    /// What lasts between runs.
    pub saves: Saves,
    /// Random numbers from the run's seed.
    pub rng: Rng,
    /// The sky, the light that comes from it, and fog.
    pub sky: Sky,
    /// Light that bounces. With none, the sky lights everything, indoors too.
    pub bounce: Option<Bounce>,
    /// What is done to the 3D picture after lighting. A game's rules must never depend on it.
    pub picture: Picture,
    /// What all text is set in.
    pub font: &'static Font,
    pub(crate) assets: Assets,
    outdated: Outdated,
    #[cfg(feature = "import")]
    pub(crate) loader: loader::Loader,
    pub(super) picker: RefCell<Picker>,
    /// This tick's debug lines, as pairs of ends.
    pub(crate) lines: Vec<(Vec3, Color)>,
    pub(crate) start: Start,
    pub(crate) resting: bool,
    pub(crate) frozen: bool,
    pub(crate) ticks: u64,
    /// What the game has asked of the platform, until that has seen to it.
    pub(crate) wants_fullscreen: Option<bool>,
    pub(crate) wants_home_page: bool,
    pub(crate) wants_sharing: Option<String>,
    /// In seconds.
    pub(crate) wants_vibration: f32,
    pub(crate) errand: Option<Errand>,
    pub(super) departure: Option<Departure>,
    pub(super) was_launched: bool,
    pub(super) backup: Option<BackupDialog>,
    pub(super) screen_depth: u32,
    pub(super) went_back: bool,
    pub(crate) query: BTreeMap<&'static str, Option<String>>,
    /// The settings as they are saved, and with this run's flags on top.
    saved_choices: Choices,
    choices: Choices,
    pub(crate) system_reduces_motion: bool,
    fullscreen: bool,
    size: Vec2,
    date: Date,
    focused: bool,
    visible: bool,
    silent: bool,
}

impl Context {
    pub(crate) fn new(start: Start, mut saves: Saves) -> Self {
        let mut saved_choices: Choices = saves.load();
        if start.has_expiring_saves && !saved_choices.knows_of_expiry {
            saved_choices = saves.update(|saved: &mut Choices| saved.knows_of_expiry = true);
            saves.tell(SaveNotice::MayExpire);
        }
        Self {
            world: World::default(),
            input: Input::default(),
            ui: Interaction::default(),
            audio: Audio::default(),
            physics: Physics::default(),
            saves,
            rng: Rng::new(start.seed),
            sky: Sky::default(),
            bounce: None,
            picture: Picture::default(),
            font: &INTER,
            assets: Assets::default(),
            outdated: Outdated::default(),
            #[cfg(feature = "import")]
            loader: Default::default(),
            picker: RefCell::default(),
            lines: Vec::new(),
            resting: false,
            frozen: false,
            ticks: 0,
            wants_fullscreen: None,
            wants_home_page: false,
            wants_sharing: None,
            wants_vibration: 0.0,
            errand: None,
            departure: None,
            was_launched: false,
            backup: None,
            screen_depth: 0,
            went_back: false,
            query: BTreeMap::new(),
            saved_choices,
            choices: start.over(saved_choices),
            system_reduces_motion: false,
            fullscreen: false,
            size: start.size,
            date: start.date,
            focused: true,
            visible: true,
            silent: false,
            start,
        }
    }

    /// Drops all that belongs to one game, and keeps what belongs to the run.
    pub(super) fn clear_for_next_game(&mut self) {
        (self.world, self.physics, self.outdated, self.lines) = Default::default();
        self.assets.clear();
        #[cfg(feature = "import")]
        self.loader.clear();
        (self.sky, self.bounce, self.picture, self.font) = (Sky::default(), None, Picture::default(), &INTER);
        (self.resting, self.frozen, self.departure, self.screen_depth) = (false, false, None, 0);
        self.input.reset();
        self.ui.reset();
        self.audio.reset();
    }

    /// How many ticks have ended.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Game time in seconds. It stands still while the game rests or is hidden.
    pub fn time(&self) -> f32 {
        self.ticks as f32 * TICK
    }

    /// The `--seed` flag, if it was given. [`Context::rng`] is seeded either way.
    pub fn given_seed(&self) -> Option<u64> {
        self.start.is_seed_given.then_some(self.start.seed)
    }

    /// What the program gave with [`App::giving`](crate::App::giving), or null.
    pub fn given(&self) -> &serde_json::Value {
        &self.start.given
    }

    /// Whether [`Input::pick_file`] does anything. A browser has a picker; on the desktop files are dropped.
    pub fn has_file_picker(&self) -> bool {
        self.start.has_file_picker
    }

    /// Today.
    pub fn date(&self) -> Date {
        self.date
    }

    /// The window's size in logical pixels.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Whether the window can fill the screen. An iPhone's browser can't.
    pub fn can_fullscreen(&self) -> bool {
        self.start.has_fullscreen
    }

    /// Whether it does. The player can change that too, with F11 on the desktop and Esc in a browser.
    pub fn is_fullscreen(&self) -> bool {
        self.fullscreen
    }

    /// Asks to fill the screen, or to stop. A browser agrees only just after a click or a key.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.wants_fullscreen = self.can_fullscreen().then_some(fullscreen);
    }

    /// Puts text on the clipboard. A browser agrees only just after a click or a key.
    pub fn copy(&mut self, text: impl Into<String>) {
        self.ui.copied = Some(text.into());
    }

    /// Whether the window is showing and has the keyboard. A game against the clock pauses when it hasn't.
    pub fn is_active(&self) -> bool {
        self.focused && self.visible
    }

    /// Whether a sound device has turned out to be missing, and none has played since.
    pub fn is_silent(&self) -> bool {
        self.silent
    }

    /// Says that nothing will change until the player does something. Once bodies, particles and the UI have come
    /// to rest too, the engine stops ticking and sleeps. It holds for this tick only.
    pub fn rest(&mut self) {
        self.resting = true;
    }

    /// Holds physics, animators, tweens and particles still for this tick, as a pause screen needs.
    pub fn freeze(&mut self) {
        self.frozen = true;
    }

    /// The player's saved settings, with `--lang` and `--mute` on top.
    pub fn settings(&self) -> Settings {
        self.choices.settings(self.system_reduces_motion)
    }

    /// Forgets what the game has asked of the machine, as a replay must: the answers are in its recording.
    pub(crate) fn withdraw_requests(&mut self) {
        (self.ui.copied, self.input.wants_paste, self.input.wants_file) = (None, false, None);
        (self.wants_fullscreen, self.wants_sharing, self.wants_vibration) = (None, None, 0.0);
        self.wants_home_page = false;
    }

    /// A phrase in the player's language.
    pub fn say(&self, phrase: Phrase) -> &'static str {
        phrase.said_in(self.choices.language)
    }

    /// Reads the saved settings, if they have changed since they were read. The engine does so before every update.
    pub fn load_settings(&mut self) {
        let before = self.saved_choices;
        if self.saves.refresh(&mut self.saved_choices) {
            self.choices.follow(before, self.saved_choices);
        }
    }

    /// Changes the settings and saves the change. It may be called twice, so set values rather than flip them.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        // Applied to each apart, so that a flag given for one run isn't saved along with it.
        self.saved_choices = self.saves.update(|saved: &mut Choices| {
            self.choices.follow(self.saved_choices, *saved);
            self.choices.change(self.system_reduces_motion, &change);
            saved.change(self.system_reduces_motion, &change);
        });
    }

    /// Works out where `walker` can go among the fixed colliders that exist now.
    #[doc(alias("navmesh", "pathfinding"))]
    pub fn bake_nav(&mut self, walker: Walker) -> Result<NavMap> {
        self.refresh_outdated();
        self.physics.sync(&mut self.world, &self.assets);
        NavMap::bake(&self.physics, &self.world, walker)
    }

    /// A box in the world around the meshes at and under an entity, as they are posed now, unless there are none. It
    /// visits every vertex of those that bend.
    #[doc(alias("AABB", "bounding box"))]
    pub fn bounds(&self, entity: hecs::Entity) -> Option<Bounds> {
        deform::bounds(&self.world, &self.assets, entity)
    }

    /// Draws a line over the 3D world, for this tick.
    pub fn debug_line(&mut self, from: Vec3, to: Vec3, color: Color) {
        self.lines.extend([(from, color), (to, color)]);
    }

    /// Draws the outline of every collider, for this tick.
    pub fn debug_colliders(&mut self, color: Color) {
        self.physics.outlines(|from, to| self.lines.extend([(from, color), (to, color)]));
    }

    pub(crate) fn ui_environment(&self) -> Environment<'_> {
        let Settings { language, reduced_motion, .. } = self.settings();
        Environment {
            interaction: &self.ui,
            window_size: self.size,
            is_active: self.is_active(),
            is_pointer_locked: self.input.is_locked(),
            language,
            reduced_motion,
        }
    }

    /// Takes note of what an event says about the window and the machine.
    pub(crate) fn apply(&mut self, event: &Event) {
        match *event {
            Event::Resize(size) => self.size = size.clamp(Vec2::ONE, Vec2::splat(super::MAX_SIDE)),
            Event::Focus(focused) => self.focused = focused,
            Event::Visible(visible) => self.visible = visible,
            Event::Back => self.went_back = true,
            Event::SavesChanged => self.saves.look_again(),
            Event::Date(date) => self.date = date,
            Event::Fullscreen(fullscreen) => self.fullscreen = fullscreen,
            Event::ReducedMotion(reduced) => self.system_reduces_motion = reduced,
            Event::Silence | Event::Sound => self.silent = *event == Event::Silence,
            #[cfg(feature = "import")]
            Event::Load { .. } | Event::Reload { .. } => self.take_in_files(event),
            _ => {}
        }
    }
}
