use super::*;

/// Ten thousand buttons, 50 pixels from one to the next.
struct List(Option<usize>);

impl Game for List {
    fn new(_: &mut Context) -> Self {
        Self(None)
    }

    fn update(&mut self, ctx: &mut Context) {
        self.0 = (0..10_000).find(|&row| ctx.ui.clicked(("row", row))).or(self.0);
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        ui.scroll("list").gap(6.0).rows(10_000, 44.0, |ui, row| _ = ui.button(("row", row), row));
    }

    fn state(&self, _: &Context) -> Value {
        json!(self.0)
    }
}

#[test]
fn a_list_of_rows_describes_only_what_is_near_and_is_as_long_as_all_of_them() {
    let mut rig = Rig::new::<List>(300.0, 200.0);
    assert_eq!(rig.play("click 100 120; wait 0.6"), 2);
    assert_eq!(rig.play("key End; wait 2; click 100 180"), 9999);
    rig.session.lay_out(false);
    assert!(rig.session.tree.nodes.len() < 40);
    assert_eq!(rig.session.tree.nodes[1].max_scroll, 500_000.0 - 6.0 - 200.0);
    assert_eq!(rig.play(&format!("key Home; wait 2; click 100 20; {} key Enter", "key Tab;".repeat(30))), 30);
}

#[test]
fn a_screen_reader_gets_every_row() {
    let mut rig = Rig::new::<List>(300.0, 200.0);
    rig.ctx().ui.has_reader = true;
    rig.session.lay_out(false);
    assert_eq!(rig.session.tree.described().count(), 10_000);
}
