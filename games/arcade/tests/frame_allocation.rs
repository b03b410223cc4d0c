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

/// Whose an allocation is, by the first of these names that is on its stack. The last two must have none.
const OWNERS: [(&str, &[&str]); 5] = [
    ("wgpu", &["wgpu"]),
    ("rapier", &["rapier3d", "parry3d"]),
    ("Text shaping", &["misket::text::"]),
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

/// Plays `opening`, and then draws a frame after each playing of `line`, which takes a tick. Gives, for each of
/// [`OWNERS`], how many allocations were made in each function.
fn allocations(app: App, opening: &str, line: &str) -> [BTreeMap<String, usize>; 5] {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    let frames = (0..WARM_UP + FRAMES).map(|frame| {
        let picture = file(if frame + 1 < WARM_UP { "early.png" } else { "late.png" });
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

#[test]
#[ignore = "draws thousands of frames"]
fn updating_and_building_draw_lists_allocate_nothing() {
    let (wait, hint) = ("wait 0.016", "wait 2\nkey KeyH\nwait 1");
    let puzzles_and_quiz = [
        ("Halkalar, with a hint", level::<misket_rings::Rings>(), hint, wait),
        ("Kalem Çek, with a hint", level::<misket_pencils::Pencils>(), hint, wait),
        ("Zihin Kıvılcımı, while the time runs", misket_quiz::app(), "type Ada\nkey Enter\nwait 1", wait),
    ];
    let neighbor = [
        ("Komşu, on a walk", misket_neighbor::app(), "key Space\nwait 3\ndown KeyW", "look 1 0"),
        ("Komşu, in a chase", App::new::<misket_neighbor::autoplay::Chase>("house"), "wait 10", wait),
    ];
    // Komşu's frames take a quarter of an hour without a GPU, and it misses the target: paths and saves allocate.
    let is_benchmark = std::env::var_os("MISKET_BENCH").is_some();
    let games = puzzles_and_quiz.into_iter().chain(neighbor.into_iter().filter(|_| is_benchmark));
    println!("| Allocations in {FRAMES} frames | {} |", OWNERS.map(|(owner, _)| owner).join(" | "));
    println!("|---|{}", "--:|".repeat(OWNERS.len()));
    let mut ours = Vec::new();
    for (title, app, opening, line) in games {
        let counts = allocations(app, opening, line);
        let sums = counts.each_ref().map(|functions| functions.values().sum::<usize>().to_string());
        println!("| {title} | {} |", sums.join(" | "));
        let [wgpu, _, _, update, draw_lists] = counts;
        assert!(wgpu.values().sum::<usize>() >= FRAMES, "wgpu allocates in every frame, so the stacks weren't read");
        ours.extend(update.into_iter().chain(draw_lists).map(|(name, count)| format!("{title}: {count} in {name}")));
    }
    assert!(ours.is_empty(), "frames allocate:\n{}", ours.join("\n"));
}
