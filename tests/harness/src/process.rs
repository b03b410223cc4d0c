//! Starting other processes, waiting for them, and watching what they cost.

use std::{
    fs,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

/// How long anything may take. Only a hang should reach it, even on a busy machine that renders in software.
pub(crate) const PATIENCE: Duration = Duration::from_secs(180);

/// A child that doesn't outlive its test.
pub(crate) struct Process(pub Child);

impl Process {
    /// Starts a tool from Debian's `package`.
    #[track_caller]
    pub fn start(command: &mut Command, package: &str) -> Self {
        Self(installed(command.spawn(), command, package))
    }

    pub fn kill(&mut self) {
        // Either fails only if the process has already gone.
        self.0.kill().ok();
        self.0.wait().ok();
    }

    /// Fails the test if the process has ended.
    #[track_caller]
    pub fn assert_alive(&mut self, name: &str) {
        if let Some(status) = self.0.try_wait().unwrap() {
            panic!("{name} stopped with {status}");
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Runs a tool from Debian's `package`. What it printed is its stdout if it succeeds, and its stderr if not.
#[track_caller]
pub(crate) fn attempt(command: &mut Command, package: &str) -> Result<String, String> {
    let output = installed(command.stdin(Stdio::null()).output(), command, package);
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

/// Runs a tool that must succeed.
#[track_caller]
pub(crate) fn run(command: &mut Command, package: &str) -> String {
    attempt(command, package).unwrap_or_else(|stderr| panic!("{command:?} failed: {stderr}"))
}

#[track_caller]
fn installed<T>(started: std::io::Result<T>, command: &Command, package: &str) -> T {
    let name = command.get_program().display();
    started.unwrap_or_else(|error| panic!("can't start {name}: {error}. Install {package}, or run tools/test"))
}

/// Asks `probe` again and again until it has something. `what` completes "gave up waiting for".
#[track_caller]
pub fn wait_for<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    let Some(found) = poll(probe) else { panic!("gave up waiting for {what}") };
    found
}

#[expect(clippy::disallowed_methods, reason = "a deadline is in real time")]
pub(crate) fn poll<T>(mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = probe() {
            return Some(found);
        }
        thread::sleep(Duration::from_millis(20));
    }
    None
}

/// The processor time that a process's main thread has used, in hundredths of a second.
pub fn cpu_ticks(pid: u32) -> u64 {
    let stat = main_thread(pid, "stat");
    // The name before them may hold spaces. User and system time are the 12th and 13th fields after it.
    let (_, fields) = stat.rsplit_once(')').unwrap();
    fields.split_whitespace().skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

/// How often a process's main thread has left the processor. It stands still while the thread sleeps.
pub fn context_switches(pid: u32) -> u64 {
    let status = main_thread(pid, "status");
    let counts = status.lines().filter_map(|line| line.split_once("ctxt_switches:"));
    counts.map(|(_, count)| count.trim().parse::<u64>().unwrap()).sum()
}

fn main_thread(pid: u32, file: &str) -> String {
    let path = format!("/proc/{pid}/task/{pid}/{file}");
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("can't read {path}: {error}"))
}
