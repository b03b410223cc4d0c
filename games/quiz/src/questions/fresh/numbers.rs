//! Hidden numbers, patterns and fractions.

use super::{Dice, Drawing, Problem, exactly, plain, suffix::suffixed};
use crate::questions::Figure;

pub fn hidden_number(dice: &mut Dice) -> Option<Problem> {
    let ([child, child_en], number, times) = (dice.child(), dice.roll(4..=12), dice.roll(3..=9));
    // A multiple, so that undoing it the wrong way round comes out whole too.
    let (product, step) = (number * times, times * dice.roll(1..=3));
    let (result, undo, [then, then_en]) = if dice.flip() {
        (product + step, '−', [format!("katına {step} ekleyince"), format!("adds {step}")])
    } else {
        (product - step, '+', [format!("katından {step} çıkarınca"), format!("takes away {step}")])
    };
    let slips = [exactly(2 * result - product, times), product, result / times, number + 1, number - 1];
    let (undone, divided) = (format!("{result} {undo} {step} = {product}"), format!("{product} ÷ {times} = {number}"));
    Some(Problem {
        text: [
            format!(
                "{child} aklından bir sayı tuttu. Bu sayının {times} {then} {result} buldu. {} tuttuğu sayı kaçtır?",
                suffixed(child, "(n)In")
            ),
            format!(
                "{child_en} thinks of a number, multiplies it by {times}, then {then_en} and gets {result}. What is \
                 {child_en}'s number?"
            ),
        ],
        options: dice.options(number, &slips, plain)?,
        explanation: [
            format!("Sondan başa git, işlemleri tersine çevir: {undone} ve {divided}."),
            format!("Work backwards and undo each step: {undone} and {divided}."),
        ],
        drawing: None,
    })
}

pub fn sequence(dice: &mut Dice) -> Option<Problem> {
    let (times, highest) = dice.pick(&[(2, 9), (2, 9), (3, 4)]);
    let (first, step) = (dice.roll(2..=highest), dice.pick(&[-2, -1, 1, 2, 3]));
    let mut terms = [first; 4];
    for index in 1..4 {
        terms[index] = terms[index - 1] * times + step;
    }
    let [_, second, third, last] = terms;
    let (product, right, size) = (last * times, last * times + step, step.abs());
    let ([how, how_en], sign) =
        if step > 0 { (["fazlasıdır", "add"], '+') } else { (["eksiğidir", "take away"], '−') };
    let (multiplied, stepped) = (format!("{last} × {times} = {product}"), format!("{product} {sign} {size} = {right}"));
    let slips = [product, 2 * last - third, last + third, product - step];
    // Differences that go d, 2d, 4d could fairly go on to 7d, so that must not be offered as wrong.
    let is_clear = second > first + 1 && !slips.contains(&(right - (second - first)));
    is_clear.then_some(Problem {
        text: [
            format!("{first}, {second}, {third}, {last}, … örüntüsünde sıradaki sayı kaçtır?"),
            format!("Which number comes next in the pattern {first}, {second}, {third}, {last}, …?"),
        ],
        options: dice.options(right, &slips, plain)?,
        explanation: [
            format!("Her sayı, öncekinin {times} katının {size} {how}: {multiplied} ve {stepped}."),
            format!("Multiply by {times} and {how_en} {size} to get the next number: {multiplied} and {stepped}."),
        ],
        drawing: Some(Drawing::Sequence(terms)),
    })
}

pub fn digits(dice: &mut Dice) -> Option<Problem> {
    let (tens, ones) = (dice.roll(1..=9), dice.roll(1..=9));
    let (number, sum, large, small) = (10 * tens + ones, tens + ones, tens.max(ones), tens.min(ones));
    let gap = large - small;
    let [how, how_en, place, place_en] =
        if tens > ones { ["fazladır", "more", "onlar", "tens"] } else { ["eksiktir", "less", "birler", "ones"] };
    // The digits swapped, and then numbers that meet only one of the two clues.
    let near = |up: i32, right: i32| {
        let is_number = (1..=9).contains(&(tens + up)) && (0..=9).contains(&(ones + right));
        if is_number { number + 10 * up + right } else { 0 }
    };
    let slips = [10 * ones + tens, near(1, 1), near(-1, -1), near(1, -1), near(-1, 1)];
    let (added, taken) = (format!("{large} + {small} = {sum}"), format!("{large} − {small} = {gap}"));
    (gap >= 2).then_some(Problem {
        text: [
            format!(
                "İki basamaklı bir sayının rakamları toplamı {}. Onlar basamağındaki rakam, birler basamağındakinden \
                 {gap} {how}. Bu sayı kaçtır?",
                suffixed(sum, "DIr")
            ),
            format!(
                "The digits of a two-digit number add up to {sum}. Its tens digit is {gap} {how_en} than its ones \
                 digit. What is the number?"
            ),
        ],
        options: dice.options(number, &slips, plain)?,
        explanation: [
            format!(
                "{added} ve {taken} eder. Büyük rakam {place} basamağında olduğu için sayı {}.",
                suffixed(number, "DIr")
            ),
            format!("{added} and {taken}. The larger digit goes in the {place_en} place, so the number is {number}."),
        ],
        drawing: None,
    })
}

pub fn ages(dice: &mut Dice) -> Option<Problem> {
    let middle = dice.roll(5..=14);
    let (youngest, oldest, total) = (middle - 1, middle + 1, 3 * middle);
    let (right, [who, who_en]) = dice.pick(&[(youngest, ["küçüğü", "youngest"]), (oldest, ["büyüğü", "oldest"])]);
    let [kin, kin_en] = dice.pick(&[["kardeşin", "sisters"], ["kuzenin", "cousins"], ["arkadaşın", "friends"]]);
    Some(Problem {
        text: [
            format!(
                "Üç {kin} yaşları ardışık sayılardır. Yaşlarının toplamı {total} olduğuna göre en {who} kaç yaşındadır?"
            ),
            format!(
                "The ages of three {kin_en} are consecutive numbers that add up to {total}. How old is the {who_en}?"
            ),
        ],
        options: dice.options(right, &[middle, 2 * middle - right, 2 * right - middle, total - 3], plain)?,
        explanation: [
            format!(
                "Ortancası {total} ÷ 3 = {middle} yaşındadır. Yaşlar {youngest}, {middle} ve {oldest} olduğundan en \
                 {who} {right} yaşındadır."
            ),
            format!(
                "The middle one is {total} ÷ 3 = {middle}. Their ages are {youngest}, {middle} and {oldest}, so the \
                 {who_en} is {right}."
            ),
        ],
        drawing: None,
    })
}

pub fn sticks(dice: &mut Dice) -> Option<Problem> {
    let (figure, one, [name, names, name_en]) = dice.pick(&[
        (Figure::Triangle, 3, ["üçgen", "üçgenler", "triangle"]),
        (Figure::Square, 4, ["kare", "kareler", "square"]),
        (Figure::House, 6, ["ev", "evler", "house"]),
    ]);
    let (count, each) = (dice.roll(6..=12), one - 1);
    let (two, three, others) = (one + each, one + 2 * each, count - 1);
    let (added, right) = (others * each, others * each + one);
    let (multiplied, summed) = (format!("{others} × {each} = {added}"), format!("{added} + {one} = {right}"));
    Some(Problem {
        text: [
            format!(
                "Tek sıra hâlinde bitişik {names} yapılıyor. 1 {name} {one} çubukla, 2 {name} {two} çubukla, 3 {name} \
                 {three} çubukla kuruluyor. {count} {name} için kaç çubuk gerekir?"
            ),
            format!(
                "In a row of joined {name_en}s, 1 {name_en} takes {one} sticks, 2 {name_en}s take {two} sticks and 3 \
                 take {three}. How many sticks do {count} {name_en}s take?"
            ),
        ],
        options: dice.options(right, &[count * one, count * each, right + each, right - each, three + each], plain)?,
        explanation: [
            format!(
                "İlk {name} için {one}, sonraki {others} {name} için {} çubuk gerekir: {multiplied} ve {summed}.",
                suffixed(each, "(ş)Ar")
            ),
            format!(
                "The first takes {one} sticks and each of the other {others} takes {each}: {multiplied} and {summed}."
            ),
        ],
        drawing: Some(Drawing::Sticks(figure)),
    })
}

pub fn share(dice: &mut Dice) -> Option<Problem> {
    let [child, child_en] = dice.child();
    let [thing, owned, of_owned, things] = dice.pick(&[
        ["bilye", "bilyesi", "bilyesinin", "marbles"],
        ["çıkartma", "çıkartması", "çıkartmasının", "stickers"],
        ["ceviz", "cevizi", "cevizinin", "walnuts"],
        ["boncuk", "boncuğu", "boncuğunun", "beads"],
    ]);
    let (parts, each) = (dice.roll(3..=9), dice.roll(3..=8));
    let (taken, whole) = (dice.roll(2..=parts - 1), parts * each);
    let (given, left) = (taken * each, whole - taken * each);
    let [divided, multiplied, rest] = [
        format!("{whole} ÷ {parts} = {each}"),
        format!("{taken} × {each} = {given}"),
        format!("{whole} − {given} = {left}"),
    ];
    let is_lowest = (2..=taken).all(|factor| taken % factor != 0 || parts % factor != 0);
    is_lowest.then_some(Problem {
        text: [
            format!(
                "{child}, {whole} {of_owned} {} kardeşine verdi. {} kaç {owned} kaldı?",
                suffixed(format_args!("{taken}/{parts}"), "(s)InI"),
                suffixed(child, "(n)In")
            ),
            format!("{child_en} had {whole} {things} and gave {taken}/{parts} of them away. How many are left?"),
        ],
        options: dice.options(left, &[given, whole - each, whole - taken, each, whole - parts], plain)?,
        explanation: [
            format!("Bir parça {divided} eder; {multiplied} {thing} verdi. Geriye {rest} {thing} kaldı."),
            format!("One part is {divided}, so {multiplied} {things} were given away. That leaves {rest}."),
        ],
        drawing: Some(Drawing::Fraction { whole, taken, parts }),
    })
}

pub fn pizza(dice: &mut Dice) -> Option<Problem> {
    let (slices, parts) =
        dice.pick(&[(6, 3), (8, 2), (8, 4), (9, 3), (10, 2), (10, 5), (12, 2), (12, 3), (12, 4), (12, 6)]);
    let ([one, one_en], [other, other_en]) = (dice.child(), dice.child());
    let (first, second) = (slices / parts, dice.roll(2..=3));
    let left = slices - first - second;
    let of_pizza = |count: i32| format!("{count}/{slices}");
    // What was eaten; 1/4 taken for one slice, or for four; either child forgotten.
    let slips = [first + second, slices - 1 - second, slices - parts - second, slices - first, slices - second];
    let sum = format!("{slices} − {first} − {second} = {left}");
    (left >= 2).then_some(Problem {
        text: [
            format!(
                "Bir pizza {slices} eş dilime bölündü. {one}, pizzanın {} yedi. {other} ise {second} dilim yedi. \
                 Pizzanın kaçta kaçı kaldı?",
                suffixed(format_args!("1/{parts}"), "(s)InI")
            ),
            format!(
                "A pizza is cut into {slices} equal slices. {one_en} eats 1/{parts} of the pizza and {other_en} eats \
                 {second} slices. What fraction of it is left?"
            ),
        ],
        options: dice.options(left, &slips, |count| [of_pizza(count), of_pizza(count)])?,
        explanation: [
            format!(
                "{one} {slices} ÷ {parts} = {first} dilim yedi. Geriye {sum} dilim, yani pizzanın {} kaldı.",
                suffixed(of_pizza(left), "(s)I")
            ),
            format!(
                "{one_en} eats {slices} ÷ {parts} = {first} slices. That leaves {sum} slices, or {} of the pizza.",
                of_pizza(left)
            ),
        ],
        drawing: Some(Drawing::Pizza(slices)),
    })
}
