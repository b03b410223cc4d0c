//! Shapes, lengths, volumes and times.

use super::{Both, Dice, Drawing, Problem, counting, exactly, plain, some, suffix::suffixed};

pub fn rectangle(dice: &mut Dice) -> Option<Problem> {
    let (unit, [thing, in_unit, thing_en]) = dice.pick(&[
        ("cm", ["bir dikdörtgenin", "santimetredir", "rectangle"]),
        ("cm", ["dikdörtgen biçimindeki bir fotoğrafın", "santimetredir", "rectangular photo"]),
        ("m", ["dikdörtgen biçimindeki bir bahçenin", "metredir", "rectangular garden"]),
        ("m", ["dikdörtgen biçimindeki bir havuzun", "metredir", "rectangular pool"]),
    ]);
    let long = dice.roll(7..=18);
    let short = dice.roll(long / 3 + 1..=long * 3 / 4);
    let right = 2 * (long + short);
    let sum = format!("{long} + {short} + {long} + {short} = {right} {unit}");
    Some(Problem {
        text: [
            format!("Uzun kenarı {long} {unit}, kısa kenarı {short} {unit} olan {thing} çevresi kaç {in_unit}?"),
            format!("A {thing_en} is {long} {unit} long and {short} {unit} wide. What is its perimeter?"),
        ],
        options: dice.options(
            right,
            &[long + short, long * short, right - short, right - long, 4 * long],
            counting([unit; 2]),
        )?,
        explanation: [
            format!("Çevre, dört kenarın uzunlukları toplamıdır: {sum}."),
            format!("The perimeter is all four sides added up: {sum}."),
        ],
        drawing: Some(Drawing::Rectangle { long, short, unit }),
    })
}

pub fn square(dice: &mut Dice) -> Option<Problem> {
    // With a side of 4, the perimeter and the area are one number.
    let side = dice.pick(&[3, 5, 6, 7, 8, 9, 10]);
    let (around, area) = (4 * side, side * side);
    Some(if dice.flip() {
        Problem {
            text: [
                format!("Çevresi {around} birim olan bir karenin alanı kaç birimkaredir?"),
                format!("A square has a perimeter of {around} units. What is its area in square units?"),
            ],
            options: dice.options(area, &[side, 2 * side, around, 2 * around], plain)?,
            explanation: [
                format!("Bir kenarı {around} ÷ 4 = {side} birimdir. Alanı {side} × {side} = {area} birimkare olur."),
                format!(
                    "Each side is {around} ÷ 4 = {side} units long, so the area is {side} × {side} = {area} square \
                     units."
                ),
            ],
            drawing: Some(Drawing::SquareAround(around)),
        }
    } else {
        Problem {
            text: [
                format!("Alanı {area} birimkare olan bir karenin çevresi kaç birimdir?"),
                format!("A square has an area of {area} square units. How many units is its perimeter?"),
            ],
            options: dice.options(around, &[side, 2 * side, area, 4 * area, exactly(area, 4)], plain)?,
            explanation: [
                format!(
                    "{side} × {side} = {area} olduğu için bir kenarı {side} birimdir. Çevresi 4 × {side} = {around} \
                     birim olur."
                ),
                format!(
                    "{side} × {side} = {area}, so each side is {side} units long. The perimeter is 4 × {side} = \
                     {around} units."
                ),
            ],
            drawing: Some(Drawing::SquareInside(area)),
        }
    })
}

pub fn ribbon(dice: &mut Dice) -> Option<Problem> {
    let [thing, from_thing, thing_en] = dice.pick(&[
        ["kurdele", "kurdeleden", "ribbon"],
        ["şerit", "şeritten", "strip of paper"],
        ["kumaş", "kumaştan", "roll of cloth"],
    ]);
    let (metres, centimetres, pieces) = (dice.roll(2..=5), 5 * dice.roll(4..=15), dice.roll(3..=5));
    let (whole, cut) = (100 * metres, pieces * centimetres);
    let left = whole - cut;
    let slips = [cut, whole - centimetres, left - centimetres, left + centimetres, left + 100];
    let (multiplied, taken) = (format!("{pieces} × {centimetres} = {cut} cm"), format!("{whole} − {cut} = {left} cm"));
    (left >= 20).then_some(Problem {
        text: [
            format!(
                "{metres} metre uzunluğundaki bir {from_thing} {} santimetrelik {pieces} parça kesiliyor. Geriye kaç \
                 santimetre {thing} kalır?",
                suffixed(centimetres, "(ş)Ar")
            ),
            format!(
                "A {thing_en} is {metres} metres long. You cut {centimetres} cm off it {pieces} times. How much is \
                 left?"
            ),
        ],
        options: dice.options(left, &slips, counting(["cm"; 2]))?,
        explanation: [
            format!("{metres} metre, {whole} santimetredir. {multiplied} kesilir, geriye {taken} kalır."),
            format!("{metres} metres is {whole} cm. You cut off {multiplied}, which leaves {taken}."),
        ],
        drawing: Some(Drawing::Ribbon { metres, centimetres, pieces }),
    })
}

pub fn jug(dice: &mut Dice) -> Option<Problem> {
    let [drink, drink_en] =
        dice.pick(&[["vişne suyu", "cherry juice"], ["karpuz suyu", "melon juice"], ["şerbet", "squash"]]);
    let (litres, millilitres) = (dice.roll(2..=6), dice.pick(&[100, 200, 200, 250, 250, 500]));
    let each = 1000 / millilitres;
    let right = litres * each;
    Some(Problem {
        text: [
            format!(
                "{litres} litre {drink}, {millilitres} mililitrelik bardaklara dolduruluyor. Kaç bardak tamamen dolar?"
            ),
            format!(
                "You pour {litres} litres of {drink_en} into glasses that hold {millilitres} millilitres each. How \
                 many glasses can you fill?"
            ),
        ],
        options: dice.options(right, &[each, litres + each, right - each, right + each, 10 * right], plain)?,
        explanation: [
            format!(
                "1 litre 1000 mililitredir ve {each} bardak doldurur. {litres} litreyle {litres} × {each} = {right} \
                 bardak dolar."
            ),
            format!(
                "1 litre is 1000 millilitres and fills {each} glasses. So {litres} litres fill {litres} × {each} = \
                 {right} glasses."
            ),
        ],
        drawing: Some(Drawing::Jug { litres, millilitres }),
    })
}

pub fn clock(dice: &mut Dice) -> Option<Problem> {
    let [event, subject, event_en] = dice.pick(&[
        ["film", "Film", "film"],
        ["tiyatro oyunu", "Oyun", "play"],
        ["müze gezisi", "Gezi", "museum visit"],
        ["tren yolculuğu", "Yolculuk", "train journey"],
    ]);
    let (hour, minute, hours) = (dice.roll(9..=17), 5 * dice.roll(4..=11), dice.roll(1..=2));
    // The minutes always run past the hour, which is where children slip.
    let (to_hour, minutes) = (60 - minute, 5 * dice.roll((70 - minute) / 5..=11));
    let (start, rest) = (60 * hour + minute, minutes - to_hour);
    let (hours_on, end) = (start + 60 * hours, start + 60 * hours + minutes);
    let [[begins, begins_en], [first, first_en], [second, second_en], [ends, ends_en]] =
        [start, hours_on, hours_on + to_hour, end].map(time_of_day);
    let hours_en = some(hours, "hour");
    Some(Problem {
        text: [
            format!(
                "Saat {} başlayan bir {event} {hours} saat {minutes} dakika sürüyor. {subject} saat kaçta biter?",
                suffixed(begins, "DA")
            ),
            format!(
                "A {event_en} starts at {begins_en} and lasts {hours_en} and {minutes} minutes. What time does it end?"
            ),
        ],
        options: dice.options(end, &[end - 60, hours_on, end + 60, end - 10, end + 10], time_of_day)?,
        explanation: [
            format!(
                "{hours} saat sonra saat {first} olur. {to_hour} dakika daha geçince {second}, kalan {rest} dakika da \
                 geçince {ends} olur."
            ),
            format!(
                "After {hours_en} it is {first_en}. Another {to_hour} minutes make it {second_en}, and the last \
                 {rest} make it {ends_en}."
            ),
        ],
        drawing: Some(Drawing::Clock { hour, minute, later: [hours, minutes] }),
    })
}

/// From minutes since midnight.
fn time_of_day(minutes: i32) -> Both {
    ['.', ':'].map(|mark| format!("{:02}{mark}{:02}", minutes / 60, minutes % 60))
}
