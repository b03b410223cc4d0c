//! The archive that `tools/release` packs, unpacked and installed as its read-me says.

use std::{fs, path::Path, process::Command, thread};

use harness::{Desktop, Program, root, scratch, wait_for};

use crate::support::*;

/// Runs a command that has to succeed, and returns what it printed.
#[track_caller]
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("can't run {command:?}: {error}"));
    assert!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Every file under a folder, by its path from there.
fn files(folder: &Path) -> Vec<String> {
    let listing = run(Command::new("find").arg(folder).args(["-type", "f", "-printf", "%P\n"]));
    let mut names: Vec<_> = listing.lines().map(str::to_owned).collect();
    names.sort();
    names
}

#[test]
#[ignore = "packs and unpacks the whole executable"]
fn the_archive_has_its_licences_plays_from_another_folder_and_installs_into_the_menu() {
    let (folder, elsewhere) = (scratch(), scratch());
    let mut release = Command::new(root().join("tools/release"));
    let archive = run(release.args(["--from", env!("CARGO_BIN_EXE_misket"), "--out"]).arg(folder.path()));
    run(Command::new("tar").args(["-xf", archive.trim()]).current_dir(&folder));
    let unpacked = folder.path().join(concat!("misket-", env!("CARGO_PKG_VERSION")));
    assert_eq!(
        files(&unpacked),
        ["LICENSE.txt", "NOTICES.txt", "README.txt", "install.sh", "misket", "misket.desktop", "misket.svg"]
    );
    let notices = fs::read_to_string(unpacked.join("NOTICES.txt")).unwrap();
    for name in ["font Inter", "font Montserrat", "font NotoColorEmoji", "wgpu", "winit", "rapier3d", "roxmltree"] {
        assert!(notices.contains(name), "the notices leave out {name}");
    }
    assert_eq!(run(Command::new("desktop-file-validate").arg(unpacked.join("misket.desktop"))), "");

    let mut player = Player::of(&Program::at(unpacked.join("misket")).in_folder(&elsewhere).args(["--scale", "0.25"]));
    for (title, menu) in KNOWN_GAMES {
        assert_eq!(player.play(&format!("click \"{title}\"\nwait 0.5\nscreenshot {menu}.png"))["screen"], menu);
        player.back_to("launcher");
    }
    assert_eq!(player.0.finish().stderr, "");
    assert_eq!(files(elsewhere.path()), ["menu.png", "start.png", "title.png"]);

    // A home whose name needs quoting, and an unpacked folder that is thrown away.
    let home = folder.path().join("Ayşe'nin $evi");
    let at_home = |program: &Path| {
        let mut command = Command::new(program);
        command.env("HOME", &home).env_remove("XDG_DATA_HOME").current_dir(&elsewhere);
        command
    };
    run(&mut at_home(&unpacked.join("install.sh")));
    fs::remove_file(unpacked.join("misket")).unwrap();
    let entry = home.join(".local/share/applications/misket.desktop");
    assert_eq!(run(Command::new("desktop-file-validate").arg(&entry)), "");
    assert!(home.join(".local/share/icons/hicolor/scalable/apps/misket.svg").is_file());

    let desktop = Desktop::start();
    let mut menu = at_home("gio".as_ref());
    menu.arg("launch").arg(&entry).envs(desktop.env()).env("ALSA_CONFIG_PATH", "/dev/null");
    menu.env("XDG_RUNTIME_DIR", folder.path()).env_remove("WAYLAND_DISPLAY").env_remove("DBUS_SESSION_BUS_ADDRESS");
    // The game inherits the pipes, so this ends only when the game does.
    let game = thread::spawn(move || run(&mut menu));
    let window = desktop.window("Misket");
    // The language is the last button but one, and a change to it is saved.
    ["shift+Tab", "shift+Tab", "Return"].into_iter().for_each(|key| window.key(key));
    wait_for("the settings to be saved", || home.join(".local/share/misket/settings.json").exists().then_some(()));
    window.close();
    wait_for("the game to end", || game.is_finished().then_some(()));
    game.join().unwrap();

    run(at_home(&unpacked.join("install.sh")).arg("--remove"));
    assert_eq!(files(&home.join(".local")), ["share/misket/.lock", "share/misket/settings.json"]);
}
