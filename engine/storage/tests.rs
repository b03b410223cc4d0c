use std::{cell::RefCell, rc::Rc};

use super::*;

/// Documents in memory, which can be told to refuse.
#[derive(Clone, Default)]
struct Shelf(Rc<RefCell<(Documents, Option<Refusal>)>>);

type Documents = BTreeMap<String, String>;
type Refusal = fn(&Request) -> bool;

impl Store for Shelf {
    fn ask(&mut self, request: Request) -> Answer {
        let (documents, refuses) = &mut *self.0.borrow_mut();
        match request {
            _ if refuses.is_some_and(|refuses| refuses(&request)) => return Err(Fault::Refused("no".into())),
            Request::Read(name) => return Ok(documents.get(name).cloned()),
            Request::Write(name, text) => drop(documents.insert(name.into(), text.into())),
            Request::SetAside(name, word) => {
                let text = documents.remove(name).unwrap();
                documents.insert(word.into(), text);
                return Ok(Some(word.into()));
            }
            Request::Export(name, _) => return Ok(Some(format!("Downloads/{name}"))),
            Request::Lock | Request::Unlock => {}
        }
        Ok(None)
    }
}

impl Shelf {
    fn holding(text: &str, refuses: Option<Refusal>) -> (Self, Saves) {
        let shelf = Self(Rc::new(RefCell::new(([("coins".into(), text.into())].into(), refuses))));
        (shelf.clone(), Saves::new(Box::new(shelf)))
    }

    fn text(&self, name: &str) -> Option<String> {
        self.0.borrow().0.get(name).cloned()
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Coins(Vec<String>);

impl Save for Coins {
    const NAME: &'static str = "coins";
    const VERSION: u32 = 3;

    fn upgrade(from: u32, data: Value) -> Value {
        if from == 1 { data.to_string().into() } else { json!([data]) }
    }
}

const ONE_COIN: &str = r#"{"version": 3, "data": ["a"]}"#;

fn add(saves: &mut Saves, coin: &str) -> Vec<String> {
    saves.update(|coins: &mut Coins| coins.0.push(coin.into())).0
}

#[test]
fn an_old_save_goes_through_every_upgrade_and_is_left_alone_until_written() {
    let old = r#"{"version": 1, "data": 7}"#;
    let (shelf, mut saves) = Shelf::holding(old, None);
    assert_eq!(saves.load::<Coins>().0, ["7"]);
    assert_eq!((shelf.text("coins").unwrap(), saves.take_notice()), (old.into(), None));
}

#[test]
fn what_cannot_be_read_is_set_aside_untouched() {
    let damaged = ["", "{", "[]", "7", r#"{"data": []}"#, r#"{"version": 0}"#, r#"{"version": 3, "data": 5}"#];
    let cases = damaged.map(|text| (text, "damaged", SaveNotice::Damaged("damaged".into())));
    let newer = (r#"{"version": 4, "data": []}"#, "newer", SaveNotice::Newer("newer".into()));
    for (text, aside, notice) in cases.into_iter().chain([newer]) {
        let (shelf, mut saves) = Shelf::holding(text, None);
        assert_eq!(add(&mut saves, "b"), ["b"]);
        assert_eq!(
            (shelf.text(aside).unwrap(), saves.take_notice(), saves.take_notice()),
            (text.into(), Some(notice), None)
        );
    }
}

#[test]
fn a_refusal_at_any_step_keeps_the_run_going_and_the_stored_text_whole() {
    let cases: [(&str, Refusal, &[&str]); 4] = [
        (ONE_COIN, |request| matches!(request, Request::Lock), &["a", "b", "c"]),
        (ONE_COIN, |request| matches!(request, Request::Write(..)), &["a", "b", "c"]),
        (ONE_COIN, |request| matches!(request, Request::Read(_)), &["b", "c"]),
        ("garbage", |request| matches!(request, Request::SetAside(..)), &["b", "c"]),
    ];
    for (text, refuses, expected) in cases {
        let (shelf, mut saves) = Shelf::holding(text, Some(refuses));
        add(&mut saves, "b");
        assert_eq!(add(&mut saves, "c"), expected);
        assert_eq!(shelf.text("coins").unwrap(), text);
        let notices = std::iter::from_fn(|| saves.take_notice());
        assert_eq!(notices.filter(|notice| *notice == SaveNotice::NotKept).count(), 1);
    }
}

#[test]
fn a_save_too_large_to_read_back_is_not_written() {
    let (shelf, mut saves) = Shelf::holding(ONE_COIN, None);
    assert_eq!(add(&mut saves, &"x".repeat(MAX_SAVE_BYTES as usize)).len(), 2);
    assert_eq!((shelf.text("coins").unwrap(), saves.take_notice()), (ONE_COIN.into(), Some(SaveNotice::NotKept)));
}

#[test]
fn a_store_that_recovers_gets_all_that_it_missed() {
    let refusals: [Refusal; 2] = [|it| matches!(it, Request::Lock), |it| matches!(it, Request::Write(..))];
    for refuses in refusals {
        let (shelf, mut saves) = Shelf::holding(ONE_COIN, Some(refuses));
        add(&mut saves, "b");
        shelf.0.borrow_mut().1 = None;
        add(&mut saves, "c");
        assert_eq!(Saves::new(Box::new(shelf)).load::<Coins>().0, ["a", "b", "c"]);
    }
}

#[test]
fn a_number_that_json_lacks_costs_only_its_own_change() {
    #[derive(Default, Serialize, Deserialize)]
    struct Height(f32);

    impl Save for Height {
        const NAME: &'static str = "coins";
    }

    let (_, mut saves) = Shelf::holding(r#"{"version": 1, "data": 1.5}"#, None);
    for number in [f32::NAN, f32::INFINITY] {
        saves.update(|height: &mut Height| height.0 = number);
        assert_eq!((saves.load::<Height>().0, saves.take_notice()), (1.5, None));
    }
}

#[test]
fn two_copies_keep_each_others_changes_and_a_tape_repeats_what_one_saw() {
    let (shelf, mut first) = Shelf::holding(ONE_COIN, None);
    first.tape = Some(Vec::new());
    add(&mut first, "b");
    add(&mut Saves::new(Box::new(shelf)), "c");
    assert_eq!(add(&mut first, "d"), ["a", "b", "c", "d"]);

    let mut replayed = Saves::new(Box::new(VecDeque::from(first.tape.unwrap())));
    add(&mut replayed, "b");
    assert_eq!(add(&mut replayed, "d"), ["a", "b", "c", "d"]);
}

#[test]
fn an_export_gives_its_path_or_its_failure_and_a_tape_repeats_both() {
    let refuses: Refusal = |request| matches!(request, Request::Export("b.csv", _));
    let (_, mut saves) = Shelf::holding(ONE_COIN, Some(refuses));
    saves.tape = Some(Vec::new());
    let export = |saves: &mut Saves| ["a.csv", "../a.csv", "b.csv"].map(|name| saves.export(name, b"1").ok());
    let expected = [Some(Some("Downloads/a.csv".to_owned())), None, None];
    assert_eq!(export(&mut saves), expected);
    assert_eq!(export(&mut Saves::new(Box::new(VecDeque::from(saves.tape.unwrap())))), expected);
}
