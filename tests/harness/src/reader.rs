//! A screen reader's view of a desktop: a session bus and an AT-SPI bus of the test's own, and calls on them.

use std::{
    ffi::OsString,
    fs::{self, File},
    process::{Command, Stdio},
};

use crate::{
    Desktop, TempDir, Value,
    process::{Process, attempt, poll},
    scratch, wait_for,
};

/// A bus that starts no services by itself.
const SESSION: &str = r#"<busconfig><type>session</type><listen>unix:path=SOCKET</listen>
    <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
    </busconfig>"#;
/// AT-SPI's numbers for the roles that tests look for.
const ROLES: [(u32, &str); 4] = [(16, "dialog"), (43, "button"), (62, "toggle button"), (79, "entry")];
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// Something that a reader can stop at.
#[derive(Clone, Debug)]
pub struct Accessible {
    /// "dialog", "button", "toggle button", "entry", or "other".
    pub role: &'static str,
    /// What a reader calls it.
    pub name: String,
    /// Whether it has the keyboard.
    pub is_focused: bool,
    /// Its program's name on the bus, and its path there.
    address: [String; 2],
}

/// The buses, with no reader on until [`ScreenReader::turn_on`].
pub struct ScreenReader {
    session: String,
    bus: String,
    _monitor: Process,
    launcher: Process,
    daemon: Process,
    home: TempDir,
}

impl ScreenReader {
    /// Starts the buses, and listens for announcements.
    pub fn start(desktop: &Desktop) -> Self {
        let home = scratch();
        let (socket, config) = (home.path().join("bus"), home.path().join("bus.xml"));
        fs::write(&config, SESSION.replace("SOCKET", &socket.to_string_lossy())).unwrap();
        let mut daemon = Command::new("dbus-daemon");
        let daemon = Process::start(daemon.arg("--config-file").arg(config).stderr(Stdio::null()), "dbus");
        wait_for("the session bus", || socket.exists().then_some(()));

        let session = format!("unix:path={}", socket.display());
        let mut launcher = Command::new("/usr/libexec/at-spi-bus-launcher");
        launcher.arg("--launch-immediately").envs(desktop.env()).env("DBUS_SESSION_BUS_ADDRESS", &session);
        launcher.env("GSETTINGS_BACKEND", "memory").env("XDG_RUNTIME_DIR", home.path()).env("HOME", home.path());
        launcher.env_remove("AT_SPI_BUS_ADDRESS").stdout(Stdio::null()).stderr(Stdio::null());
        let launcher = Process::start(&mut launcher, "at-spi2-core");
        let ask = ["call", "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress"];
        let bus = wait_for("the AT-SPI bus", || Some(busctl(&session, &ask)?[0].as_str()?.to_owned()));

        let mut monitor = Command::new("busctl");
        monitor.args(["--json=short", "--address", &bus, "monitor", "--match", "member=Announcement"]);
        monitor.stdout(File::create(home.path().join("heard")).unwrap()).stderr(Stdio::null());
        Self { session, bus, _monitor: Process::start(&mut monitor, "systemd"), launcher, daemon, home }
    }

    /// The variable that puts a program on these buses, for [`Program::envs`](crate::Program::envs).
    pub fn env(&self) -> Vec<(&'static str, OsString)> {
        vec![("DBUS_SESSION_BUS_ADDRESS", self.session.clone().into())]
    }

    /// Tells every program that a reader has started, as Orca does.
    pub fn turn_on(&self) {
        let set = ["set-property", "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Status", "IsEnabled", "b", "true"];
        busctl(&self.session, &set).expect("the bus takes its own property");
    }

    /// Everything on the desktop, in reading order.
    pub fn read(&self) -> Vec<Accessible> {
        let desktop = ["org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"].map(str::to_owned);
        // A program may change its tree while we walk it.
        wait_for("a whole tree", || self.inside(&desktop))
    }

    /// Waits until there is something with this role, whose name contains `name`.
    #[track_caller]
    pub fn find(&self, role: &str, name: &str) -> Accessible {
        let is_wanted = |found: &Accessible| found.role == role && found.name.contains(name);
        wait_for(&format!("a {role} called \"{name}\""), || self.read().into_iter().find(is_wanted))
    }

    /// Does what it does by default.
    pub fn press(&self, control: &Accessible) {
        self.call(&control.address, &["org.a11y.atspi.Action", "DoAction", "i", "0"]).expect("it can be pressed");
    }

    /// Gives it the keyboard.
    pub fn focus(&self, control: &Accessible) {
        self.call(&control.address, &["org.a11y.atspi.Component", "GrabFocus"]).expect("it can be focused");
    }

    /// What a text field holds.
    pub fn text(&self, field: &Accessible) -> Option<String> {
        let text = self.call(&field.address, &["org.a11y.atspi.Text", "GetText", "ii", "0", "-1"])?;
        text.as_str().map(str::to_owned)
    }

    /// All that has been announced so far.
    pub fn heard(&self) -> Vec<String> {
        let signals = fs::read_to_string(self.home.path().join("heard")).unwrap();
        let signals = signals.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        signals.filter_map(|signal| Some(signal.pointer("/payload/data/3/data")?.as_str()?.to_owned())).collect()
    }

    fn inside(&self, parent: &[String; 2]) -> Option<Vec<Accessible>> {
        const FOCUSED: u64 = 1 << 12;
        let children = self.call(parent, &[ACCESSIBLE, "GetChildren"])?;
        let mut found = Vec::new();
        for address in serde_json::from_value::<Vec<[String; 2]>>(children).ok()? {
            let name = busctl(&self.bus, &["get-property", &address[0], &address[1], ACCESSIBLE, "Name"])?;
            let number = self.call(&address, &[ACCESSIBLE, "GetRole"])?;
            let role = ROLES.iter().find(|(known, _)| number == *known).map_or("other", |(_, role)| role);
            let is_focused = self.call(&address, &[ACCESSIBLE, "GetState"])?[0].as_u64()? & FOCUSED != 0;
            let inside = self.inside(&address)?;
            found.push(Accessible { role, name: name.as_str()?.into(), is_focused, address });
            found.extend(inside);
        }
        Some(found)
    }

    fn call(&self, [program, path]: &[String; 2], method: &[&str]) -> Option<Value> {
        Some(busctl(&self.bus, &[&["call", program, path], method].concat())?[0].take())
    }
}

impl Drop for ScreenReader {
    fn drop(&mut self) {
        // Killed, the launcher would leave its bus running. When the session ends, it stops that first.
        self.daemon.kill();
        poll(|| self.launcher.0.try_wait().ok()?);
    }
}

/// The data of the answer, unless the call failed.
fn busctl(bus: &str, words: &[&str]) -> Option<Value> {
    let mut command = Command::new("busctl");
    let answer = attempt(command.args(["--json=short", "--address", bus, "--"]).args(words), "systemd").ok()?;
    Some(serde_json::from_str::<Value>(&answer).unwrap_or_default()["data"].take())
}
