//! Everyday sums of several steps.

use super::{Dice, Drawing, Problem, counting, exactly, plain};

pub fn notebook(dice: &mut Dice) -> Option<Problem> {
    let [book, book_en] = dice.pick(&[["defter", "notebook"], ["kitap", "book"], ["sözlük", "dictionary"]]);
    let (pencil, extra) = (dice.pick(&[5, 6, 8, 10, 12, 15, 20]), dice.roll(2..=3));
    let (price, pencils) = (5 * dice.roll(5..=12), extra + 1);
    let (with_one, gap) = (price + pencil, extra * pencil);
    let with_more = with_one + gap;
    let slips = [pencil, gap, with_one - gap, with_more - pencil, exactly(with_one, 2)];
    let (dearer, taken) = (format!("{with_more} − {with_one} = {gap}"), format!("{with_one} − {pencil} = {price}"));
    Some(Problem {
        text: [
            format!(
                "Kırtasiyede 1 {book} ile 1 kalem {with_one} lira, 1 {book} ile {pencils} kalem ise {with_more} lira \
                 tutuyor. Bir {book} kaç liradır?"
            ),
            format!(
                "Together, 1 {book_en} and 1 pencil cost {with_one} lira, while 1 {book_en} and {pencils} pencils cost \
                 {with_more} lira. How much is a {book_en}?"
            ),
        ],
        options: dice.options(price, &slips, counting(["lira"; 2]))?,
        explanation: [
            format!("Fazladan {extra} kalem {dearer} lira tutar. Bir kalem {pencil} lira, bir {book} {taken} liradır."),
            format!(
                "The {extra} extra pencils cost {dearer} lira. So a pencil is {pencil} and a {book_en} is {taken} lira."
            ),
        ],
        drawing: Some(Drawing::Bills { with_one, pencils, with_more }),
    })
}

pub fn sale(dice: &mut Dice) -> Option<Problem> {
    let [child, child_en] = dice.child();
    let [thing, of_things, from_things, thing_en] = dice.pick(&[
        ["kitap", "kitapların", "kitaplardan", "book"],
        ["yapboz", "yapbozların", "yapbozlardan", "jigsaw"],
        ["uçurtma", "uçurtmaların", "uçurtmalardan", "kite"],
        ["dergi", "dergilerin", "dergilerden", "magazine"],
    ]);
    let (price, off, count) = (5 * dice.roll(7..=18), 5 * dice.roll(1..=3), dice.roll(3..=5));
    let (each, right) = (price - off, (price - off) * count);
    let slips = [price * count - off, price * count, (price + off) * count, each, off * count];
    let (taken, multiplied) = (format!("{price} − {off} = {each} lira"), format!("{count} × {each} = {right} lira"));
    Some(Problem {
        text: [
            format!(
                "Tanesi {price} lira olan {of_things} her birinde {off} lira indirim yapılıyor. Bu {from_things} \
                 {count} tane alan {child} kaç lira öder?"
            ),
            format!(
                "A shop's {thing_en}s cost {price} lira each, but today there is {off} lira off every one. {child_en} \
                 buys {count}. How much does {child_en} pay?"
            ),
        ],
        options: dice.options(right, &slips, counting(["lira"; 2]))?,
        explanation: [
            format!("Bir {thing} indirimle {taken} olur. {count} {thing} için {multiplied} öder."),
            format!("Today a {thing_en} costs {taken}. So {count} of them cost {multiplied}."),
        ],
        drawing: None,
    })
}

pub fn bus(dice: &mut Dice) -> Option<Problem> {
    let ([at_stop, to_stop, from, to, aboard], vehicle) = dice.pick(&[
        (["Durakta", "Durağa", "otobüsten", "otobüse", "otobüste"], "bus"),
        (["Durakta", "Durağa", "tramvaydan", "tramvaya", "tramvayda"], "tram"),
        (["İskelede", "İskeleye", "vapurdan", "vapura", "vapurda"], "ferry"),
        (["İstasyonda", "İstasyona", "trenden", "trene", "trende"], "train"),
    ]);
    let (stayed, off, on) = (dice.roll(11..=35), dice.roll(5..=19), dice.roll(5..=19));
    let (before, now) = (stayed + off, stayed + on);
    let (taken, added) = (format!("{now} − {on} = {stayed}"), format!("{stayed} + {off} = {before}"));
    (off != on).then_some(Problem {
        text: [
            format!(
                "{at_stop} {from} {off} yolcu indi, {to} {on} yolcu bindi. Şimdi {aboard} {now} yolcu var. {to_stop} \
                 gelmeden önce {aboard} kaç yolcu vardı?"
            ),
            format!(
                "At a stop, {off} passengers get off a {vehicle} and {on} get on. Now there are {now} on board. How \
                 many were there before the stop?"
            ),
        ],
        options: dice.options(before, &[now - off + on, now + off, now + off + on, stayed], plain)?,
        explanation: [
            format!("Geriye doğru düşün. Binenleri çıkar, inenleri ekle: {taken} ve {added}."),
            format!("Work backwards. Take away those who got on and add those who got off: {taken} and {added}."),
        ],
        drawing: None,
    })
}

pub fn class(dice: &mut Dice) -> Option<Problem> {
    const GIRLS: [&str; 3] = ["kız", "kızların", "girls"];
    const BOYS: [&str; 3] = ["erkek", "erkeklerin", "boys"];
    let (fewer, gap, has_more_girls) = (dice.roll(9..=16), dice.roll(2..=8), dice.flip());
    let (more, even, total) = (fewer + gap, 2 * fewer, 2 * fewer + gap);
    let ([many, of_many, many_en], [few, of_few, few_en]) = if has_more_girls { (GIRLS, BOYS) } else { (BOYS, GIRLS) };
    let (right, asked, asked_en, lean) = dice.pick(&[(more, many, many_en, gap), (fewer, few, few_en, -gap)]);
    let half = exactly(total, 2);
    let slips = [total - right, if half > 0 { half + lean } else { 0 }, even, half, right + lean.signum()];
    let [taken, halved, added] =
        [format!("{total} − {gap} = {even}"), format!("{even} ÷ 2 = {fewer}"), format!("{fewer} + {gap} = {more}")];
    Some(Problem {
        text: [
            format!(
                "Mevcudu {total} olan bir sınıfta {of_many} sayısı, {of_few} sayısından {gap} fazladır. Bu sınıfta kaç \
                 {asked} öğrenci vardır?"
            ),
            format!(
                "A class has {total} pupils. There are {gap} more {many_en} than {few_en}. How many {asked_en} are in \
                 the class?"
            ),
        ],
        options: dice.options(right, &slips, plain)?,
        explanation: [
            format!("Fazlalığı ayır: {taken}. Sınıfta {halved} {few} ve {added} {many} vardır."),
            format!("Set the extra {many_en} aside: {taken}. There are {halved} {few_en} and {added} {many_en}."),
        ],
        drawing: Some(Drawing::Class { total, gap, has_more_girls }),
    })
}

pub fn reading(dice: &mut Dice) -> Option<Problem> {
    let [child, child_en] = dice.child();
    let (daily, days, spent) = (dice.pick(&[8, 10, 12, 15, 20, 25]), dice.roll(4..=9), dice.roll(2..=4));
    let (read, left) = (daily * spent, daily * days);
    let pages = read + left;
    let (taken, divided) = (format!("{pages} − {read} = {left}"), format!("{left} ÷ {daily} = {days}"));
    let slips = [days + spent, days + 2 * spent, left, spent, days - 1];
    Some(Problem {
        text: [
            format!(
                "{child}, {pages} sayfalık bir kitabın {read} sayfasını okudu. Her gün {daily} sayfa okursa kalan \
                 sayfaları kaç günde bitirir?"
            ),
            format!(
                "{child_en}'s book has {pages} pages, and {child_en} has read {read}. At {daily} pages a day, how many \
                 days will the rest take?"
            ),
        ],
        options: dice.options(days, &slips, counting(["gün", "days"]))?,
        explanation: [
            format!("Geriye {taken} sayfa kaldı. Bu sayfalar {divided} günde biter."),
            format!("There are {taken} pages to go. They take {divided} days."),
        ],
        drawing: None,
    })
}
