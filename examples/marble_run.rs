//! A whole small game: a stack of scenes (title, play, pause, win), physics, particles, music and a saved best time.
//! Roll over the floating course and collect every gem. A fall costs only time.
//!
//! WASD, the arrows, the left stick or the on-screen stick roll. Esc or Start pauses.

use misket::{Result, prelude::*};

/// The islands, in order. A bridge joins each to the next, and all but the first have a gem.
const COURSE: [[f32; 3]; 9] = [
    [0.0, 0.0, 0.0],
    [0.0, 0.0, -7.0],
    [6.0, -0.6, -11.0],
    [3.0, -0.6, -18.0],
    [-4.5, 0.0, -17.0],
    [-9.0, 0.6, -23.0],
    [-3.0, 0.6, -28.0],
    [5.0, -0.4, -28.0],
    [8.0, 0.2, -35.0],
];
const GEMS: usize = COURSE.len() - 1;
const ROLL: [&str; 4] = ["left", "right", "up", "down"];
/// In m/s².
const PUSH: f32 = 12.0;
const MARBLE: Body = Body::dynamic().mass(1.0).friction(1.0).damped(1.4, 1.5);
const GOLD: Color = Color::hex(0xffb81f);
const INK: Color = Color::hex(0x1d1b45);

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Best(Option<f32>);

impl Save for Best {
    const NAME: &'static str = "best";
}

/// What all the scenes share.
struct Run {
    marble: Entity,
    camera: Entity,
    gem: MeshHandle,
    chime: SoundHandle,
    gems: Vec<Entity>,
    checkpoint: Vec3,
    ticks: u32,
    best: Best,
}

impl Run {
    fn seconds(&self) -> f32 {
        self.ticks as f32 * TICK
    }

    fn start(&mut self, ctx: &mut Context) -> Next<Self> {
        for gem in self.gems.drain(..) {
            ctx.world.despawn(gem).ok();
        }
        for island in &COURSE[1..] {
            let place = Transform::from(Vec3::from(*island) + Vec3::Y * 0.8).rotated(Quat::from_rotation_y(-0.6));
            let top = Transform::from(place.position + Vec3::Y * 0.3).rotated(place.rotation.inverse());
            let bob = Tween::to(top, 1.2).back_and_forth();
            let paint = Material { emissive: GOLD, glow: 0.45, ..Material::color(GOLD).rough(0.2) };
            self.gems.push(ctx.world.spawn((place, self.gem, paint, Collider::sphere(0.8), Trigger, bob)));
        }
        (self.ticks, self.checkpoint) = (0, Vec3::Y * 0.5);
        self.put_back(ctx);
        Next::Switch(Box::new(Play))
    }

    fn put_back(&self, ctx: &mut Context) {
        ctx.world.insert(self.marble, (Transform::from(self.checkpoint), MARBLE)).ok();
        ctx.world.snap(self.marble);
    }
}

struct Title;

impl Scene<Run> for Title {
    fn update(&mut self, run: &mut Run, ctx: &mut Context) -> Next<Run> {
        if ctx.ui.clicked("Play") { run.start(ctx) } else { Next::Stay }
    }

    fn ui(&self, run: &Run, _: &Context, ui: &mut Ui) {
        ui.layer().padding(14.0, 10.0).along(Place::Spread).across(Place::Center).children(|ui| {
            ui.text("Marble Run").font(40.0, Weight::ExtraBold).color(INK).appear("title", 0.0);
            ui.column().center().gap(6.0).children(|ui| {
                main_button(ui, "Play");
                let best = run.best.0.map_or("Collect every gem".into(), |best| format!("🏆 {best:.2} s"));
                pill(ui, format!("{best}  ·  WASD or stick: roll"), 13.0);
            });
        });
    }

    fn state(&self, _: &Run, _: &Context, state: &mut Value) {
        state["screen"] = "title".into();
    }
}

struct Play;

impl Scene<Run> for Play {
    fn update(&mut self, run: &mut Run, ctx: &mut Context) -> Next<Run> {
        let at = ctx.world.global(run.marble).unwrap_or_default().position;
        let Ok(body) = ctx.world.get_mut::<Body>(run.marble) else { return Next::Stay };
        let stick = ctx.input.direction(ROLL);
        body.push(vec3(stick.x, 0.0, -stick.y) * PUSH * TICK);
        run.ticks += 1;
        let wants_pause = ctx.input.pressed("pause") || ctx.ui.clicked("pause") || !ctx.is_active();
        let touched = |gem: &Entity| ctx.physics.contacts().iter().any(|hit| hit.began && hit.other(*gem).is_some());
        if let Some(gem) = run.gems.iter().position(touched).map(|index| run.gems.remove(index)) {
            run.checkpoint = ctx.world.global(gem).unwrap_or_default().position;
            ctx.world.despawn(gem).ok();
            ctx.world.spawn((Transform::from(run.checkpoint), confetti(if run.gems.is_empty() { 600 } else { 90 })));
            let pitch = 2.0 - run.gems.len() as f32 / GEMS as f32;
            ctx.audio.play_with(run.chime, Playback { pitch, ..Playback::default() });
        }
        if run.gems.is_empty() {
            let seconds = run.seconds();
            run.best = ctx.saves.update(|best: &mut Best| best.0 = Some(best.0.unwrap_or(seconds).min(seconds)));
            ctx.world.insert(run.marble, (MARBLE.damped(6.0, 6.0),)).ok();
            return Next::Switch(Box::new(Won));
        }
        if at.y < -5.0 {
            ctx.audio.play_with(run.chime, Playback { pitch: 0.3, ..Playback::default() });
            run.put_back(ctx);
        }
        if wants_pause { Next::Push(Box::new(Pause)) } else { Next::Stay }
    }

    fn ui(&self, run: &Run, ctx: &Context, ui: &mut Ui) {
        ui.layer().padding(14.0, 14.0).along(Place::Spread).children(|ui| {
            ui.row().gap(8.0).children(|ui| {
                pill(ui, format!("⭐ {} / {GEMS}", GEMS - run.gems.len()), 20.0);
                pill(ui, format!("{:.1} s", run.seconds()), 20.0);
                ui.column().grow();
                ui.button("pause", "Pause").font(13.0, Weight::SemiBold).fill(INK.alpha(0.8));
            });
            if ctx.input.uses_touch() {
                ui.stick(ROLL, "Roll");
            }
        });
    }

    fn state(&self, _: &Run, _: &Context, state: &mut Value) {
        state["screen"] = "play".into();
    }
}

/// Holds the marble's body, with the speed that it had.
struct Pause;

impl Scene<Run> for Pause {
    fn update(&mut self, run: &mut Run, ctx: &mut Context) -> Next<Run> {
        ctx.freeze();
        if ctx.ui.clicked("Resume") || ctx.ui.dismissed("paused") || ctx.input.pressed("pause") {
            return Next::Pop;
        }
        if ctx.ui.clicked("restart") { run.start(ctx) } else { Next::Stay }
    }

    fn ui(&self, _: &Run, _: &Context, ui: &mut Ui) {
        ui.modal("paused", |dialog| {
            dialog.width_up_to(260.0).center().children(|ui| {
                ui.text("Paused").font(28.0, Weight::ExtraBold);
                main_button(ui, "Resume");
                ui.button("restart", "Start again").width(180.0).radius(22.0);
            });
        });
    }

    fn state(&self, _: &Run, _: &Context, state: &mut Value) {
        state["screen"] = "pause".into();
    }
}

struct Won;

impl Scene<Run> for Won {
    fn update(&mut self, run: &mut Run, ctx: &mut Context) -> Next<Run> {
        if ctx.ui.clicked("Play again") { run.start(ctx) } else { Next::Stay }
    }

    fn ui(&self, run: &Run, _: &Context, ui: &mut Ui) {
        ui.layer().padding(14.0, 24.0).along(Place::Spread).across(Place::Center).children(|ui| {
            ui.column().center().appear("result", 0.2).children(|ui| {
                ui.text(format_args!("{:.2} s", run.seconds())).font(52.0, Weight::ExtraBold).color(INK);
                let better = run.best.0.filter(|&best| best < run.seconds());
                pill(ui, better.map_or("🏆 A new best time!".into(), |best| format!("Best: {best:.2} s")), 16.0);
            });
            main_button(ui, "Play again");
        });
    }

    fn state(&self, _: &Run, _: &Context, state: &mut Value) {
        state["screen"] = "win".into();
    }
}

struct MarbleRun(Run, Scenes<Run>);

impl Game for MarbleRun {
    fn new(ctx: &mut Context) -> Self {
        let letters = [Key::KeyA, Key::KeyD, Key::KeyW, Key::KeyS];
        let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
        let pad = [Pad::LeftStickLeft, Pad::LeftStickRight, Pad::LeftStickUp, Pad::LeftStickDown];
        for (way, action) in ROLL.into_iter().enumerate() {
            ctx.input.bind(action, letters[way]).bind(action, arrows[way]).bind(action, pad[way]);
        }
        ctx.input.bind("pause", Key::Escape).bind("pause", Pad::Start);
        ctx.audio.play_music(&song().expect("the notes are well written"));
        let mut run = build(ctx).expect("the outlines are sound");
        run.start(ctx);
        Self(run, Scenes::new(Title))
    }

    fn update(&mut self, ctx: &mut Context) {
        let Self(run, scenes) = self;
        scenes.update(run, ctx);
        let marble = ctx.world.global(run.marble).unwrap_or_default().position;
        if let Ok(camera) = ctx.world.get_mut::<Transform>(run.camera) {
            *camera = camera.mix(&view_of(marble), 0.08);
        }
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        self.1.iter().for_each(|scene| scene.ui(&self.0, ctx, ui));
    }

    fn state(&self, ctx: &Context) -> Value {
        let (run, mut state) = (&self.0, self.1.state(&self.0, ctx));
        let place = |&entity: &Entity| ctx.world.global(entity).unwrap_or_default().position.to_array();
        state["marble"] = json!(place(&run.marble));
        state["gems"] = json!(run.gems.iter().map(place).collect::<Vec<_>>());
        (state["seconds"], state["best"]) = (json!(run.seconds()), json!(run.best.0));
        state
    }
}

fn view_of(marble: Vec3) -> Transform {
    Transform::from(marble + vec3(0.0, 4.6, 7.5)).looking_at(marble + vec3(0.0, 0.7, -1.5))
}

fn build(ctx: &mut Context) -> Result<Run> {
    ctx.sky = Sky::new(Color::hex(0x5f8ff0), Color::hex(0xffd9d0), Color::hex(0x3f7fe8));
    let (puff, white) = (ctx.add_mesh(Mesh::sphere(1.0)), Material::glowing(Color::hex(0xffeef4), 0.35).rough(1.0));
    let mut rng = Rng::new(4);
    for _ in 0..36 {
        let cloud = vec3(rng.range(-45.0..45.0), rng.range(-22.0..-12.0), rng.range(-85.0..0.0));
        for (x, size) in [(-2.0, 1.4), (0.0, 2.2), (2.2, 1.6)] {
            ctx.world.spawn((Transform::from(cloud + Vec3::X * x).scaled(vec3(1.0, 0.6, 0.9) * size), puff, white));
        }
    }
    ctx.world.spawn((Transform::at(-2.0, 4.0, 2.0).looking_at(Vec3::ZERO), Light::sun().reaching(40.0)));
    let rock = [(0.0, -3.2), (0.7, -2.2), (1.6, -1.2), (2.0, -0.3), (0.0, -0.3)].map(Vec2::from);
    let (rock, turf) = (ctx.add_mesh(Mesh::lathe(&rock)?), ctx.add_mesh(Mesh::cylinder(2.1, 0.4)));
    let plank = ctx.add_mesh(Mesh::bevelled_box(Vec3::ONE, 0.04));
    for (index, island) in COURSE.map(Vec3::from).into_iter().enumerate() {
        let paint = Material::color(Color::hsl(165.0 + 24.0 * index as f32, 0.7, 0.5));
        ctx.world.spawn((Transform::from(island - Vec3::Y * 0.2), turf, paint, Body::fixed()));
        ctx.world.spawn((Transform::from(island), rock, Material::color(Color::hex(0x8a72b8))));
        let Some(next) = COURSE.get(index + 1).copied().map(Vec3::from) else { break };
        let rim = (next - island).with_y(0.0).normalize() * 1.8;
        let (middle, length) = (island.midpoint(next), (island + rim).distance(next - rim));
        let bridge = Transform::from(middle).looking_at(next - rim);
        for (x, y, width, color) in
            [(0.0, -0.16, 2.0, 0xfff3df), (-1.0, 0.1, 0.16, 0xff6b7a), (1.0, 0.1, 0.16, 0xff6b7a)]
        {
            let part = bridge.then(&Transform::at(x, y, 0.0).scaled(vec3(width, 0.3, length)));
            ctx.world.spawn((part, plank, Material::color(Color::hex(color)), Body::fixed()));
        }
    }
    let stripes = Texture::paint(128, |uv| Color::hex(if (uv.x + uv.y) % 0.5 < 0.25 { 0xff2e63 } else { 0xffffff }));
    let texture = Some(ctx.add_texture(stripes));
    // The ball is π metres round, and a whole number of stripes must fit.
    let glaze = Material { texture, tiling: Vec2::splat(0.955), ..Material::default().rough(0.12) };
    let ball = ctx.add_mesh(Mesh::sphere(0.5));
    let bell = |hertz, delay| Tone::sine(hertz).after(delay).lasting(0.5).gain(0.25);
    let facets = [vec2(0.0, -0.55), vec2(0.5, 0.1), vec2(0.28, 0.4), vec2(-0.28, 0.4), vec2(-0.5, 0.1)];
    Ok(Run {
        marble: ctx.world.spawn((ball, glaze)),
        camera: ctx.world.spawn((view_of(Vec3::Y * 0.5), Camera { fov: 0.9, ..Camera::default() })),
        gem: ctx.add_mesh(Mesh::extrusion(&facets, 0.22)?),
        chime: ctx.audio.add(Sound::new([bell(523.0, 0.0), bell(784.0, 0.07), bell(1047.0, 0.14)])),
        gems: Vec::new(),
        checkpoint: Vec3::ZERO,
        ticks: 0,
        best: ctx.saves.load(),
    })
}

fn song() -> Result<Song> {
    let voice = |tone: Tone, seconds, gain| Sound::new([tone.lasting(seconds).gain(gain)]);
    let tune = "E5 . G5 E5 C5 . D5 E5 | C5 . E5 C5 A4 . . . | A4 C5 F5 . E5 . C5 . | D5 . B4 D5 G5 . . .";
    Song::new(112.0)
        .layer(&voice(Tone::triangle(440.0), 0.5, 0.16), 1.0, "C3 . G2 C3 | A2 . E2 A2 | F2 . C3 F2 | G2 . D3 G2")?
        .layer(&voice(Tone::sine(440.0), 0.4, 0.08), 2.0, tune)
}

fn confetti(count: u32) -> Emitter {
    let (colors, speck, gravity) = ([GOLD, Color::hex(0xff2e7e)], Speck::Flake, Vec3::NEG_Y * 4.0);
    Emitter { speed: [2.0, 8.0], drag: 2.0, size: [0.16, 0.1], colors, speck, gravity, ..Emitter::burst(count, 1.8) }
}

fn pill(ui: &mut Ui, text: String, size: f32) {
    ui.text(text).font(size, Weight::SemiBold).tabular().padding(14.0, 7.0).radius(20.0).fill(INK.alpha(0.8));
}

fn main_button(ui: &mut Ui, label: &str) {
    let button = ui.button(label, label).autofocus().font(20.0, Weight::ExtraBold).size(180.0, 50.0).radius(25.0);
    button.fill(Paint::vertical(GOLD, Color::hex(0xff9a3d))).color(INK).shadow(14.0, 5.0, INK.alpha(0.4));
}

fn main() -> Result {
    misket::run::<MarbleRun>("Marble run")
}
