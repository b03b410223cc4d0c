//! What the animated frames of each game ask the allocator for, and who asks. `tools/bench --allocations` runs it.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    backtrace::Backtrace,
    cell::RefCell,
    collections::BTreeMap,
    ffi::c_int,
    path::PathBuf,
};

use misket::{App, Options, prelude::*};

const FRAMES: usize = 600;
/// Frames for lists and caches to reach their size in.
const WARM_UP: usize = 60;

/// Whose an allocation is, by the first of these names that is on its stack. The last two must have none, and the two
/// before them none unless a run saves or changes what is on the screen. The kept run asks for `state` once a second.
const OWNERS: [(&str, &[&str]); 8] = [
    ("wgpu", &["wgpu"]),
    ("rapier", &["rapier3d", "parry3d"]),
    ("Text shaping", &["misket::text::"]),
    ("The kept run", &["misket::app::recording::"]),
    ("New layouts", &["taffy::", "Tree::lay_out"]),
    ("Saving", &["Shared::save", "run::checkpoint::", "misket::storage::"]),
    ("Update", &["Session::tick"]),
    ("Draw lists", &["Session::paint", "Renderer::render"]),
];
/// An allocation outside these belongs to the script or to its screenshots.
const FRAME: [&str; 3] = ["Session::tick", "Session::paint", "Renderer::render"];

/// Return addresses. They are quick to read, so a stack's names are looked up only the first time.
type Stack = [usize; 64];

struct Tally {
    /// The script writes this file when the warm-up is over.
    signal: PathBuf,
    has_begun: bool,
    stacks: BTreeMap<Stack, (Backtrace, usize)>,
}

thread_local! {
    static TALLY: RefCell<Option<Tally>> = const { RefCell::new(None) };
}

struct Counting;

// SAFETY: every call goes on to the system's allocator, and `backtrace` is told the true length of its buffer.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe extern "C" {
            fn backtrace(addresses: *mut usize, most: c_int) -> c_int;
        }
        let count = |tally: &RefCell<Option<Tally>>| {
            // The tally's own allocations find it borrowed.
            let mut tally = tally.try_borrow_mut().ok()?;
            let Tally { signal, has_begun, stacks } = tally.as_mut()?;
            *has_begun = *has_begun || signal.exists();
            has_begun.then(|| {
                let mut stack: Stack = [0; _];
                unsafe { backtrace(stack.as_mut_ptr(), stack.len() as c_int) };
                stacks.entry(stack).or_insert_with(|| (Backtrace::force_capture(), 0)).1 += 1;
            })
        };
        TALLY.try_with(count).ok();
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// A stretch of a game. Each line after the opening takes a tick, and is followed by a frame.
struct Stretch {
    title: &'static str,
    app: App,
    opening: &'static str,
    /// What is done in every frame, except those that have a cue. They are counted from the end of the warm-up.
    line: &'static str,
    cues: &'static [(usize, &'static str)],
    /// Whether a message comes or goes in it, and whether anything worth saving happens.
    lays_out: bool,
    saves: bool,
}

impl Stretch {
    fn new(title: &'static str, app: App, opening: &'static str) -> Self {
        Self { title, app, opening, line: "wait 0.016", cues: &[], lays_out: false, saves: false }
    }
}

/// Gives, for each of [`OWNERS`], how many allocations were made in each function.
fn allocations(Stretch { app, opening, line, cues, .. }: Stretch) -> [BTreeMap<String, usize>; OWNERS.len()] {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    let frames = (0..WARM_UP + FRAMES).map(|frame| {
        let picture = file(if frame + 1 < WARM_UP { "early.png" } else { "late.png" });
        let line = cues.iter().find(|(at, _)| WARM_UP + at == frame).map_or(line, |(_, cue)| cue);
        format!("{line}\nscreenshot \"{}\"\n", picture.display())
    });
    std::fs::write(file("script"), format!("{opening}\n{}", frames.collect::<String>())).unwrap();
    let mut options = Options::default();
    (options.headless, options.script, options.data_dir) = (true, Some(file("script")), Some(file("saves")));
    (options.seed, options.scale, options.quality) = (Some(1), Some(0.25), Some(Quality::Low));

    TALLY.set(Some(Tally { signal: file("late.png"), has_begun: false, stacks: BTreeMap::new() }));
    app.run(options).unwrap();
    let mut counts = OWNERS.map(|_| BTreeMap::new());
    for (stack, count) in TALLY.take().unwrap().stacks.into_values() {
        let stack = stack.to_string();
        let has_any = |names: &[&str]| names.iter().any(|name| stack.contains(name));
        if let Some(owner) = OWNERS.iter().position(|(_, names)| has_any(&FRAME) && has_any(names)) {
            let mut functions = stack.lines().filter_map(|line| Some(line.split_once(": ")?.1));
            let function = functions.find(|name| name.trim_start_matches('<').starts_with("misket"));
            *counts[owner].entry(function.unwrap_or_default().to_owned()).or_default() += count;
        }
    }
    counts
}

fn level<P: puzzle::Puzzle>() -> App {
    App::new::<puzzle::PuzzleGame<P>>(P::TITLE).giving(json!({ "Level": 12 }))
}

fn stretches() -> [Stretch; 9] {
    let (hint, neighbor) = ("wait 2\nkey KeyH\nwait 1", misket_neighbor::app);
    let dealt = "back\ntap Atölye\ntap Yeni\ntap \"Hazır Kur\"\nwait 3";
    // He hears the player run in at his gate, sees them, and chases them home, where they jump and crouch.
    let escape = &[
        (0, "down ShiftLeft"),
        (49, "up KeyW"),
        (170, "down KeyS"),
        (380, "up KeyS"),
        (420, "key Space"),
        (500, "down KeyC"),
        (550, "up KeyC"),
    ];
    // While he is in his workshop: the door is opened, and shut again from inside.
    let entry = &[
        (60, "key KeyE"),
        (170, "up KeyW"),
        (200, "look 180 0"),
        (260, "look -50 0"),
        (300, "key KeyE"),
        (400, "look -130 0"),
    ];
    [
        Stretch::new("Halkalar, with a hint", level::<misket_rings::Rings>(), hint),
        Stretch::new("Kalem Çek, with a hint", level::<misket_pencils::Pencils>(), hint),
        Stretch::new("Halkalar's workshop", level::<misket_rings::Rings>(), dealt),
        Stretch::new("Kalem Çek's workshop", level::<misket_pencils::Pencils>(), dealt),
        Stretch {
            saves: true,
            ..Stretch::new("Zihin Kıvılcımı, while the time runs", misket_quiz::app(), "type Ada\nkey Enter\nwait 1")
        },
        Stretch {
            line: "look 1 0",
            lays_out: true,
            ..Stretch::new("Komşu, on a walk", neighbor(), "key Space\nwait 3\ndown KeyW")
        },
        Stretch {
            lays_out: true,
            ..Stretch::new("Komşu, in a chase", App::new::<misket_neighbor::autoplay::Chase>("house"), "wait 10")
        },
        Stretch {
            cues: escape,
            lays_out: true,
            saves: true,
            ..Stretch::new("Komşu, seen and chased home", neighbor(), "key Space\ndown KeyW\nwait 3.4")
        },
        Stretch {
            cues: entry,
            lays_out: true,
            saves: true,
            ..Stretch::new("Komşu, in at the front door", neighbor(), "key Space\nwait 56\ndown KeyW\nwait 7.6")
        },
    ]
}

/// Has wgpu draw through Mesa's driver that drops every command. A frame is built just as it would be for a real one,
/// and without a GPU, drawing Komşu's would take a quarter of an hour.
#[allow(unsafe_code)]
fn draw_nothing() {
    for (name, value) in [("WGPU_BACKEND", "gl"), ("GALLIUM_NOOP", "1")] {
        // SAFETY: this is the executable's only test, and it has yet to start a thread.
        unsafe { std::env::set_var(name, value) };
    }
}

#[test]
#[ignore = "builds thousands of frames"]
fn updating_and_building_draw_lists_allocate_nothing() {
    draw_nothing();
    println!("| Allocations in {FRAMES} frames | {} |", OWNERS.map(|(owner, _)| owner).join(" | "));
    println!("|---|{}", "--:|".repeat(OWNERS.len()));
    let mut ours = Vec::new();
    for stretch in stretches() {
        let Stretch { title, lays_out, saves, .. } = stretch;
        let counts = allocations(stretch);
        let sums = counts.each_ref().map(|functions| functions.values().sum::<usize>().to_string());
        println!("| {title} | {} |", sums.join(" | "));
        let [wgpu, _, _, kept, layouts, saving, update, draw_lists] = counts;
        assert!(wgpu.values().sum::<usize>() >= FRAMES, "wgpu allocates in every frame, so the stacks weren't read");
        assert!(kept.values().sum::<usize>() < 2 * FRAMES, "{title}: keeping the run made {kept:?}");
        assert_eq!(!saving.is_empty(), saves, "{title}: saving made {saving:?}");
        let unexpected = update.into_iter().chain(draw_lists).chain(layouts.into_iter().filter(|_| !lays_out));
        ours.extend(unexpected.map(|(name, count)| format!("{title}: {count} in {name}")));
    }
    assert!(ours.is_empty(), "frames allocate:\n{}", ours.join("\n"));
}
