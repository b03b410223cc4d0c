//! How the cost of a job grows with its size, through the public API. `tools/bench --scaling` runs it, and prints
//! Markdown. Arguments choose the rows whose names have them.

#[path = "../tests/heap/mod.rs"]
mod heap;

use std::{
    cell::{Cell, RefCell},
    hint::black_box,
};

use cpu_time::ThreadTime;
use misket::{App, Options, nav::Walker, prelude::*};
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder};

const RUNS: usize = 5;

type Step = Box<dyn FnMut(&mut Context)>;
type Screen = Box<dyn Fn(&mut Ui)>;

/// What a run does in each update, and shows.
struct Job {
    step: Step,
    screen: Screen,
}

/// What is timed.
#[derive(Clone, Copy)]
enum Span {
    /// The median step, by itself.
    Step,
    /// From the end of `Game::new` to the first update.
    Start,
    /// The first step, and the rest of its tick.
    FirstTick,
    /// The median of whole ticks. With a line of script after each, which may take ticks of its own, the mean for a line.
    Tick(&'static str),
    /// The median of drawn frames.
    Frame,
}

type Start = fn(&mut Context, usize) -> Job;

thread_local! {
    static PLAN: RefCell<Option<(Start, usize)>> = const { RefCell::new(None) };
    static STARTED: Cell<f64> = const { Cell::new(0.0) };
    /// For each update: when it began, in milliseconds of this thread, how long its step took, and the bytes in use.
    static MARKS: RefCell<Vec<(f64, f64, isize)>> = const { RefCell::new(Vec::new()) };
}

impl Game for Job {
    fn new(ctx: &mut Context) -> Self {
        let (start, size) = PLAN.take().expect("a run has a plan");
        let job = start(ctx, size);
        STARTED.set(now());
        job
    }

    fn update(&mut self, ctx: &mut Context) {
        let began = now();
        (self.step)(ctx);
        MARKS.with_borrow_mut(|marks| marks.push((began, now() - began, heap::BYTES.get())));
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        (self.screen)(ui);
    }
}

fn now() -> f64 {
    ThreadTime::now().as_duration().as_secs_f64() * 1e3
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn stepping(step: impl FnMut(&mut Context) + 'static) -> Job {
    Job { step: Box::new(step), screen: Box::new(|_| {}) }
}

fn showing(screen: impl Fn(&mut Ui) + 'static) -> Job {
    Job { step: Box::new(|_| {}), screen: Box::new(screen) }
}

/// Runs so many ticks, and returns the milliseconds of the span and the most megabytes in use after any step.
fn run(start: Start, size: usize, span: Span, ticks: usize) -> (f64, f64) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let mut options = Options::default();
    (options.headless, options.size, options.data_dir) = (true, Some(vec2(320.0, 240.0)), Some(folder.path().into()));
    PLAN.set(Some((start, size)));
    let (app, before) = (App::new::<Job>("scaling"), heap::BYTES.get());
    if let Span::Frame = span {
        app.measure(&options, ticks as u32).expect("a GPU");
    } else {
        let line = if let Span::Tick(line) = span { line } else { "" };
        options.script = Some(folder.path().join("script"));
        std::fs::write(folder.path().join("script"), format!("wait 0.016\n{line}\n").repeat(ticks)).expect("room");
        app.run(options).expect("the script runs");
    }
    let marks = MARKS.take();
    let mut whole_ticks = marks.windows(2).map(|pair| pair[1].0 - pair[0].0);
    let milliseconds = match span {
        Span::Step => median(marks.iter().map(|mark| mark.1).collect()),
        Span::Start => marks[0].0 - STARTED.get(),
        Span::FirstTick => whole_ticks.next().unwrap_or_default(),
        Span::Tick("") | Span::Frame => median(whole_ticks.collect()),
        Span::Tick(_) => whole_ticks.skip(2).sum::<f64>() / (ticks - 2) as f64,
    };
    (milliseconds, marks.iter().map(|mark| mark.2 - before).max().unwrap_or(0) as f64 / 1e6)
}

/// The place of one of `count` things in a square, `spacing` apart.
fn in_grid(index: usize, count: usize, spacing: f32) -> Vec3 {
    let side = count.isqrt();
    (vec3((index % side) as f32, 0.0, (index / side) as f32) - vec3(0.5, 0.0, 0.5) * side as f32) * spacing
}

fn add_floor(ctx: &mut Context) {
    ctx.world.spawn((Transform::at(0.0, -0.5, 0.0), Collider::cuboid(vec3(900.0, 1.0, 900.0))));
}

fn add_cubes(ctx: &mut Context, count: usize) {
    for index in 0..count {
        let place = Transform::from(in_grid(index, count, 1.5).with_y(0.5));
        ctx.world.spawn((place, Collider::cuboid(Vec3::ONE), Body::dynamic()));
    }
}

/// Does something in the first update alone.
fn once(mut work: impl FnMut(&mut Context) + 'static) -> Job {
    stepping(move |ctx| {
        if ctx.ticks() == 0 {
            work(ctx);
        }
    })
}

fn hill(x: f32, z: f32) -> f32 {
    sin(x * 0.2) * cos(z * 0.2)
}

fn add_terrain(ctx: &mut Context, triangles: usize) -> Entity {
    let mesh = Mesh::height_field(Vec2::splat(150.0), UVec2::splat((triangles / 2).isqrt() as u32), hill);
    let mesh = ctx.add_mesh(mesh.expect("the hills are finite"));
    ctx.world.spawn((Transform::at(0.0, 30.0, 60.0).looking_at(Vec3::ZERO), Camera::default()));
    ctx.world.spawn((Transform::IDENTITY, mesh))
}

fn walk(ctx: &mut Context, triangles: usize, lift: f32) -> Job {
    let terrain = add_terrain(ctx, triangles);
    ctx.world.insert(terrain, (Body::fixed(),)).expect("it lives");
    let map = ctx.bake_nav(Walker::default()).expect("it is small enough");
    stepping(move |ctx| {
        let (x, z) = (ctx.rng.range(-70.0..60.0), ctx.rng.range(-70.0..70.0));
        let (from, to) = (vec3(x, hill(x, z) + 0.02, z), vec3(x + 5.0, hill(x + 5.0, z) + lift, z));
        black_box(map.path(&ctx.world, from, to).expect("there is a way"));
    })
}

fn picking() -> Job {
    stepping(|ctx| _ = black_box(ctx.pick(vec2(ctx.ticks() as f32 * 7.0, 120.0))))
}

fn chain(ctx: &mut Context, length: usize, link: fn(&mut World, Entity) -> misket::Result) -> Job {
    let root = ctx.world.spawn((Transform::IDENTITY,));
    (0..length).fold(root, |last, _| {
        let next = ctx.world.spawn_child(last, (Transform::at(1.0, 0.0, 0.0),)).expect("it lives");
        link(&mut ctx.world, next).map(|()| next).expect("it lives")
    });
    stepping(move |ctx| ctx.world.get_mut::<Transform>(root).expect("it lives").position.y += 0.01)
}

fn despawning(ctx: &mut Context, count: usize, is_shuffled: bool) -> Job {
    let parent = ctx.world.spawn((Transform::IDENTITY,));
    let mut children: Vec<_> = (0..count).flat_map(|_| ctx.world.spawn_child(parent, (Transform::IDENTITY,))).collect();
    if is_shuffled {
        ctx.rng.shuffle(&mut children);
    }
    once(move |ctx| children.iter().for_each(|&child| ctx.world.despawn(child).expect("it lives")))
}

const ROWS: &[(&str, usize, Span, Start)] = &[
    ("Despawning each child of a parent", 5000, Span::FirstTick, |ctx, size| despawning(ctx, size, false)),
    ("The same, in a shuffled order", 5000, Span::FirstTick, |ctx, size| despawning(ctx, size, true)),
    ("Moving a deep chain, a tick", 300, Span::Tick(""), |ctx, size| chain(ctx, size, |_, _| Ok(()))),
    ("The same, with a collider on each link", 300, Span::Tick(""), |ctx, size| {
        chain(ctx, size, |world, link| world.insert(link, (Collider::sphere(0.2),)))
    }),
    ("The first sync of bodies on one floor", 1000, Span::Start, |ctx, size| {
        add_floor(ctx);
        add_cubes(ctx, size);
        stepping(|_| {})
    }),
    ("The same, spawned in play: a whole tick", 1000, Span::FirstTick, |ctx, size| {
        add_floor(ctx);
        once(move |ctx| add_cubes(ctx, size))
    }),
    ("The first tick of fixed trees of one mesh", 200, Span::FirstTick, |ctx, size| {
        let tree = ctx.add_mesh(Mesh::sphere(1.0).merged(&Mesh::cylinder(0.2, 3.0)));
        once(move |ctx| {
            (0..size).for_each(|at| _ = ctx.world.spawn((Transform::from(in_grid(at, size, 3.0)), tree, Body::fixed())))
        })
    }),
    ("Characters spawned at one point, a tick", 30, Span::Tick(""), |ctx, size| {
        add_floor(ctx);
        (0..size).for_each(|_| _ = ctx.world.spawn((Transform::IDENTITY, Character::default())));
        stepping(|_| {})
    }),
    ("Bodies spawned at one point, a tick", 30, Span::Tick(""), |ctx, size| {
        add_floor(ctx);
        (0..size)
            .for_each(|_| _ = ctx.world.spawn((Transform::at(0.0, 1.0, 0.0), Collider::sphere(0.5), Body::dynamic())));
        stepping(|_| {})
    }),
    ("`audio.add`", 1000, Span::FirstTick, |_, size| {
        once(move |ctx| (0..size).for_each(|hertz| _ = ctx.audio.add(Sound::new([Tone::sine(hertz as f32)]))))
    }),
    ("Backspace in a long field, by letters", 1600, Span::Tick("key End\nkey Backspace"), |_, size| {
        let field = std::rc::Rc::new(RefCell::new(TextField::new(&"bir iki ".repeat(size / 8), size)));
        let shown = field.clone();
        Job {
            step: Box::new(move |ctx| _ = ctx.ui.edit("field", &mut field.borrow_mut())),
            screen: Box::new(move |ui| _ = ui.field("field", &shown.borrow(), "Text", "").autofocus()),
        }
    }),
    ("`reader` on a list", 500, Span::Tick("reader"), |_, size| {
        showing(move |ui| ui.scroll("list").children(|ui| (0..size).for_each(|row| _ = ui.text(row))))
    }),
    ("A scroll list with `children`, a frame", 500, Span::Frame, |_, size| {
        showing(move |ui| ui.scroll("list").children(|ui| (0..size).for_each(|row| _ = ui.button(("row", row), row))))
    }),
    ("A scroll list with `rows`, a frame", 500, Span::Frame, |_, size| {
        showing(move |ui| ui.scroll("list").rows(size, 44.0, |ui, row| _ = ui.button(("row", row), row)))
    }),
    ("`pick` on terrain, by triangles", 20_000, Span::Step, |ctx, size| (add_terrain(ctx, size), picking()).1),
    ("`pick` among still cubes", 10_000, Span::Step, |ctx, size| {
        let cube = ctx.add_mesh(Mesh::cube(1.0));
        (0..size).for_each(|index| _ = ctx.world.spawn((Transform::from(in_grid(index, size, 1.2)), cube)));
        (add_terrain(ctx, 2), picking()).1
    }),
    ("A 5 m path on terrain, by triangles", 20_000, Span::Step, |ctx, size| walk(ctx, size, 0.02)),
    ("The same, to a goal 0.3 m under the ground", 20_000, Span::Step, |ctx, size| walk(ctx, size, -0.3)),
];

const AWAKE: usize = 10_000;
const AWAKE_TICKS: usize = 28;

/// Where the awake cubes start, and how fast they go: four high, and sliding or still in the air.
fn cubes(is_falling: bool) -> impl Iterator<Item = (Vec3, Vec3)> {
    (0..AWAKE).map(move |index| {
        let at = in_grid(index / 4, AWAKE / 4, 1.5).with_y(0.5 + (index % 4) as f32);
        if is_falling { (at * vec3(1.0, 1.5, 1.0) + Vec3::Y * 20.0, Vec3::NEG_Y * 5.0) } else { (at, Vec3::X * 2.0) }
    })
}

fn awake(ctx: &mut Context, is_falling: usize) -> Job {
    add_floor(ctx);
    for (at, velocity) in cubes(is_falling == 1) {
        ctx.world.spawn((Transform::from(at), Collider::cuboid(Vec3::ONE), Body::dynamic().moving(velocity)));
    }
    stepping(|_| {})
}

/// The median step of the same in rapier alone, which tells nobody of its contacts or of where its bodies are.
fn bare_rapier(is_falling: bool) -> f64 {
    let mut rapier = PhysicsWorld::new();
    rapier.insert(
        RigidBodyBuilder::fixed().translation(Vec3::NEG_Y * 0.5),
        ColliderBuilder::cuboid(450.0, 0.5, 450.0).friction(0.6),
    );
    for (at, velocity) in cubes(is_falling) {
        let body = RigidBodyBuilder::dynamic().translation(at).linvel(velocity).gyroscopic_forces_enabled(true);
        rapier.insert(body, ColliderBuilder::cuboid(0.5, 0.5, 0.5).friction(0.6).density(200.0));
    }
    median((0..AWAKE_TICKS).map(|_| (now(), rapier.step(), now())).map(|(began, (), ended)| ended - began).collect())
}

fn least(times: impl Fn() -> f64) -> f64 {
    (0..RUNS).map(|_| times()).fold(f64::INFINITY, f64::min)
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_chosen = |name: &str| words.iter().all(|word| name.contains(word));
    // `reader` prints too, so the report goes to the other stream.
    eprintln!("| Work | Sizes | ms | ms, tenfold | Ratio | MB | MB, tenfold |\n|---|---|--:|--:|--:|--:|--:|");
    for &(name, size, span, start) in ROWS.iter().filter(|row| is_chosen(row.0)) {
        let ticks = if let Span::Start | Span::FirstTick = span { 2 } else { 30 };
        let best = |size| {
            (0..RUNS).map(|_| run(start, size, span, ticks)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
        };
        let ((small, small_mb), (large, large_mb)) = (best(size), best(10 * size));
        let ratio = large / small;
        eprintln!(
            "| {name} | {size}, {} | {small:.3} | {large:.3} | {ratio:.1} | {small_mb:.1} | {large_mb:.1} |",
            10 * size
        );
    }
    eprintln!();
    for (name, is_falling) in [("awake cubes, sliding in stacks", false), ("awake cubes, falling", true)] {
        if is_chosen(name) {
            let ours = least(|| run(awake, is_falling.into(), Span::Tick(""), AWAKE_TICKS).0);
            let bare = least(|| bare_rapier(is_falling));
            eprintln!("- {AWAKE} {name}: {ours:.1} ms a tick, and {bare:.1} in bare rapier: {:.2} times", ours / bare);
        }
    }
    if is_chosen("changing text") {
        let panel: Start = |_, lines| {
            let (text, frame) = ("enemy 00: hp 100, state patrol, x 12.5\n".repeat(lines), Cell::new(0));
            showing(move |ui| _ = ui.text(format_args!("{text}frame {}", frame.replace(frame.get() + 1))))
        };
        let [minute, hour] = [1, 60].map(|minutes| run(panel, 40, Span::Frame, minutes * 3600).1);
        eprintln!(
            "- 40 lines of changing text: at most {minute:.1} MB in a minute of frames, and {hour:.1} in an hour"
        );
    }
}
