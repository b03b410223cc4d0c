use misket::Language;

use super::*;

#[test]
fn every_seed_deals_each_prize_once_and_never_locks_the_chests_tools_in_it() {
    let mut deals = Vec::new();
    for seed in 0..2000 {
        let prizes = Prizes::for_seed(seed);
        assert!(Holder::ALL.iter().all(|&holder| prizes.place_of(prizes.of(holder)) == Some(Place::Holder(holder))));
        assert!(!Holder::Chest.needs().contains(&prizes.of(Holder::Chest)), "seed {seed}");
        assert!((1..12).contains(&prizes.hour));
        assert!(!prizes.place_of(Item::YellowKey).unwrap().is_behind_bedroom(), "seed {seed}");
        for deal in prizes.all() {
            if !deals.contains(&deal) {
                deals.push(deal);
            }
        }
    }
    for (prize, _) in Prizes::for_seed(0).all() {
        let places = deals.iter().filter(|deal| deal.0 == prize).count();
        assert!(places >= 20, "{prize:?} came up in only {places} places");
    }
}

#[test]
fn a_saved_game_whose_prizes_were_never_mixed_keeps_its_deal() {
    use Item::*;
    for (seed, kept, hour) in [
        (1, [BlueKey, Torch, YellowKey, Hammer, Fuse, Crowbar], 5),
        (7, [Hammer, Torch, BlueKey, Crowbar, YellowKey, Fuse], 4),
        (999_983, [YellowKey, BlueKey, Hammer, Fuse, Torch, Crowbar], 5),
    ] {
        let prizes = Prizes::unmixed(seed);
        assert_eq!((Holder::ALL.map(|holder| prizes.of(holder)), prizes.hour), (kept, hour));
    }
}

#[test]
fn the_solver_refuses_a_torch_that_is_needed_to_find_itself() {
    let mut prizes = Prizes::for_seed(0);
    assert_eq!(prizes.solve(), Some(prizes.kept.to_vec()));
    prizes.kept.swap(Holder::Drawer as usize, Holder::Chest as usize);
    assert_eq!(prizes.solve(), None);
}

#[test]
fn following_the_hints_opens_the_basement_even_after_losing_everything() {
    for seed in 0..300 {
        let (prizes, mut progress, mut inventory) = (Prizes::for_seed(seed), Progress::default(), Inventory::default());
        for step in 0..30 {
            if step == seed % 12 {
                inventory = Inventory::default();
            }
            match Advice::next(&prizes, &progress, &inventory) {
                Advice::Open(Lock::Power) => progress.fuse_fitted = true,
                Advice::Open(lock) => progress.locks[lock as usize] = true,
                Advice::ThrowSwitch => progress.locks[Lock::Power as usize] = true,
                Advice::Fetch(item) => assert!(!progress.is_spent(item) && inventory.add(item)),
                Advice::Empty(holder) => progress.emptied[holder as usize] = true,
                Advice::Search(drawer) => progress.searched[drawer] = true,
                Advice::FindHour => progress.notes[HOUR_NOTE] = true,
                Advice::UnlockBedroom => progress.bedroom_open = true,
                Advice::GoDown => break,
            }
            inventory.slots = inventory.slots.map(|slot| slot.filter(|&item| !progress.is_spent(item)));
        }
        assert!(progress.is_basement_open(), "seed {seed}: {progress:?}");
    }
}

#[test]
fn the_inventory_takes_four_things_and_gives_up_the_one_in_hand_first() {
    let mut inventory = Inventory::default();
    assert!([Item::Apple, Item::Box, Item::Apple, Item::Fuse].into_iter().all(|item| inventory.add(item)));
    assert!(!inventory.add(Item::Torch));
    inventory.chosen = 2;
    assert!(inventory.remove(Item::Apple) && !inventory.remove(Item::Torch));
    assert_eq!(inventory.slots, [Some(Item::Apple), Some(Item::Box), None, Some(Item::Fuse)]);
}

#[test]
fn one_note_gives_the_hour_in_both_languages() {
    for language in [Language::Turkish, Language::English] {
        let telling: Vec<_> = (0..NOTES).filter(|&index| note(index, 9, language).1.contains("9:00")).collect();
        assert_eq!(telling, [HOUR_NOTE]);
    }
}
