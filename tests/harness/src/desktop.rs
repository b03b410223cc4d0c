//! A virtual X display with a window manager, and a keyboard and mouse to use on it. Positions are device pixels.

use std::{
    cell::RefCell,
    ffi::OsString,
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
};

use crate::{
    TempDir,
    process::{Process, attempt, run},
    scratch, wait_for,
};

/// A screen of 1400 × 900 that belongs to one test.
pub struct Desktop {
    number: u32,
    /// In X, a clipboard is a process that hands the text out.
    clipboard: RefCell<Option<Process>>,
    /// The server comes last, so that its clients are dropped before it.
    processes: Vec<Process>,
    home: TempDir,
}

impl Desktop {
    /// Starts Xvfb and Openbox, and waits until they are ready.
    pub fn start() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1400x900x24 -nolisten tcp -noreset".split(' '));
        let mut server = Process::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()), "xvfb");
        let mut line = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let number = line.trim().parse().unwrap_or_else(|_| panic!("{xvfb:?} stopped without opening a display"));
        let mut desktop = Self { number, clipboard: RefCell::new(None), processes: vec![server], home: scratch() };

        let mut openbox = desktop.tool("openbox");
        openbox.args(["--sm-disable", "--config-file", concat!(env!("CARGO_MANIFEST_DIR"), "/src/openbox.xml")]);
        openbox.args(["--startup", "touch ready"]).current_dir(desktop.home.path()).env("HOME", desktop.home.path());
        let mut manager = Process::start(openbox.stdout(Stdio::null()).stderr(Stdio::null()), "openbox");
        wait_for("Openbox", || {
            manager.assert_alive("Openbox");
            desktop.home.path().join("ready").exists().then_some(())
        });
        desktop.processes.insert(0, manager);

        // The pointer starts in the middle, where it would hover over a new window.
        desktop.xdotool("mousemove 1399 899");
        // The first made-up key press swaps in the keymap of its device, which would undo a `layout`.
        desktop.xdotool("key shift");
        desktop
    }

    /// The variables that put a program on this display, for [`Program::envs`](crate::Program::envs).
    pub fn env(&self) -> Vec<(&'static str, OsString)> {
        vec![("DISPLAY", format!(":{}", self.number).into()), ("LC_ALL", "C.UTF-8".into())]
    }

    /// Waits for a window whose title contains `title`, and focuses it.
    #[track_caller]
    pub fn window(&self, title: &str) -> Window<'_> {
        // Searching by the title itself would read an older property, which garbles Turkish letters.
        let has_title = |id: &&str| self.try_xdotool(&format!("getwindowname {id}")).is_ok_and(|t| t.contains(title));
        let id = wait_for(&format!("a window called \"{title}\""), || {
            self.try_xdotool("search --onlyvisible --name .").ok()?.lines().find(has_title).map(str::to_owned)
        });
        let window = Window { desktop: self, id };
        window.focus();
        window
    }

    /// Switches the keyboard layout: `"us"`, `"tr"`, or `"tr(f)"` for Turkish F.
    pub fn layout(&self, layout: &str) {
        run(self.tool("setxkbmap").arg(layout), "x11-xkb-utils");
    }

    /// Copies text, as another program would.
    pub fn set_clipboard(&self, text: &str) {
        let mut xclip = self.tool("xclip");
        // `-quiet` keeps it in the foreground, where it can be killed.
        xclip.args(["-selection", "clipboard", "-quiet"]);
        let mut owner =
            Process::start(xclip.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()), "xclip");
        owner.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        self.clipboard.replace(Some(owner));
        wait_for("the clipboard to take the text", || (self.clipboard() == text).then_some(()));
    }

    /// The text on the clipboard, or an empty one.
    pub fn clipboard(&self) -> String {
        attempt(self.tool("xclip").args(["-selection", "clipboard", "-out"]), "xclip").unwrap_or_default()
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.envs(self.env());
        command
    }

    #[track_caller]
    fn xdotool(&self, words: &str) -> String {
        run(self.tool("xdotool").args(words.split(' ')), "xdotool")
    }

    fn try_xdotool(&self, words: &str) -> Result<String, String> {
        attempt(self.tool("xdotool").args(words.split(' ')), "xdotool")
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // A killed server can't remove its own socket.
        fs::remove_file(format!("/tmp/.X11-unix/X{}", self.number)).ok();
    }
}

/// A program's window. Keys have X's names, such as `Return`, `a` or `ctrl+v`, and go to the window in focus.
pub struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
}

impl Window<'_> {
    /// Raises the window and gives it the keyboard.
    pub fn focus(&self) {
        wait_for("the window to take the focus", || {
            self.desktop.xdotool(&format!("windowactivate {}", self.id));
            self.desktop.try_xdotool("getwindowfocus").ok().filter(|id| id.trim() == self.id)
        });
    }

    /// Clicks the left button at a place in the window.
    pub fn click(&self, x: i32, y: i32) {
        self.move_mouse(x, y);
        self.desktop.xdotool("click 1");
    }

    /// Presses a mouse button where the pointer is: 1 is the left one, 3 the right.
    pub fn mouse_down(&self, button: u8) {
        self.desktop.xdotool(&format!("mousedown {button}"));
    }

    /// Releases a mouse button.
    pub fn mouse_up(&self, button: u8) {
        self.desktop.xdotool(&format!("mouseup {button}"));
    }

    /// Puts the pointer at a place in the window.
    pub fn move_mouse(&self, x: i32, y: i32) {
        self.desktop.xdotool(&format!("mousemove --window {} -- {x} {y}", self.id));
    }

    /// Moves the mouse, which a program that has captured the pointer sees too.
    pub fn move_mouse_by(&self, right: i32, down: i32) {
        self.desktop.xdotool(&format!("mousemove_relative -- {right} {down}"));
    }

    /// Turns the wheel. Positive is away from the user, which scrolls up.
    pub fn wheel(&self, notches: i32) {
        for _ in 0..notches.abs() {
            self.desktop.xdotool(if notches > 0 { "click 4" } else { "click 5" });
        }
    }

    /// Presses and releases a key.
    pub fn key(&self, key: &str) {
        self.desktop.xdotool(&format!("key {key}"));
    }

    /// Holds a key down.
    pub fn key_down(&self, key: &str) {
        self.desktop.xdotool(&format!("keydown {key}"));
    }

    /// Releases a key.
    pub fn key_up(&self, key: &str) {
        self.desktop.xdotool(&format!("keyup {key}"));
    }

    /// Types text. Choose a [`Desktop::layout`] that has its letters.
    pub fn type_text(&self, text: &str) {
        run(self.desktop.tool("xdotool").args(["type", "--delay", "30", "--", text]), "xdotool");
    }

    /// Resizes the window, and waits until it has that size.
    pub fn resize(&self, width: u32, height: u32) {
        self.desktop.xdotool(&format!("windowsize {} {width} {height}", self.id));
        wait_for(&format!("the window to be {width}x{height}"), || {
            let geometry = self.desktop.xdotool(&format!("getwindowgeometry --shell {}", self.id));
            geometry.contains(&format!("WIDTH={width}\nHEIGHT={height}\n")).then_some(())
        });
    }

    /// Minimises the window.
    pub fn minimise(&self) {
        self.desktop.xdotool(&format!("windowminimize --sync {}", self.id));
    }

    /// Brings a minimised window back, in focus.
    pub fn restore(&self) {
        self.focus();
    }

    /// Has the window manager ask the program to close, with `WM_DELETE_WINDOW`.
    pub fn close(&self) {
        self.focus();
        self.key("alt+F4");
    }

    /// One of the window's X properties, such as `WM_CLASS`, as `xprop` prints it.
    pub fn property(&self, name: &str) -> String {
        run(self.desktop.tool("xprop").args(["-id", &self.id, name]), "x11-utils")
    }

    /// Saves what the window shows as a PNG.
    pub fn screenshot(&self, path: impl AsRef<Path>) {
        let file = format!("png24:{}", path.as_ref().display());
        run(self.desktop.tool("import").args(["-silent", "-window", &self.id, &file]), "imagemagick");
    }
}
