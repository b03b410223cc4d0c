//! The showcase in a real window: walking, looking with a locked pointer, and losing the lock.

use harness::{Desktop, Program};

#[test]
fn the_showcase_is_walked_with_keys_and_a_locked_mouse() {
    let desktop = Desktop::start();
    let mut live =
        Program::example("showcase").args(["--size", "320x200", "--quality", "low"]).envs(desktop.env()).spawn();
    let window = desktop.window("Showcase");
    window.focus();
    live.until("stats", |stats| stats["frames"] != 0);
    window.click(160, 40);
    let before = live.until("state", |state| state["locked"] == true);
    let number = |state: &harness::Value, path| state.pointer(path).unwrap().as_f64().unwrap();

    // 200 counts are 20°, once: X11 reports each motion twice while it confines the pointer.
    (0..4).for_each(|_| window.move_mouse_by(50, 0));
    live.until("state", |state| (number(state, "/yaw") - number(&before, "/yaw")).abs() > 19.0);
    live.send("wait 0.5");
    assert!(((number(&live.ask("state"), "/yaw") - number(&before, "/yaw")).abs() - 20.0).abs() < 0.5);
    (0..4).for_each(|_| window.move_mouse_by(-50, 0));

    let walked = |state: &harness::Value| {
        ["/position/0", "/position/2"].map(|at| (number(state, at) - number(&before, at)).abs())
    };
    window.key_down("w");
    live.until("state", |state| walked(state).iter().sum::<f64>() > 1.0);
    window.key_up("w");
    window.key("Escape");
    live.until("state", |state| state["locked"] == false);
    window.click(160, 40);
    live.until("state", |state| state["locked"] == true);
    window.minimise();
    live.until("state", |state| state["locked"] == false);
    assert_eq!(live.finish().code, 0);
}
