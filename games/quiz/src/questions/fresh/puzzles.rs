//! Puzzles whose first answer is seldom the right one.

use super::{Both, Dice, Drawing, Problem, counting, exactly, plain, some, suffix::suffixed};

pub fn legs(dice: &mut Dice) -> Option<Problem> {
    let (bird, birds_with, birds) = dice.pick(&[
        ("tavuk", "tavuklarla", "chicken"),
        ("ördek", "ördeklerle", "duck"),
        ("hindi", "hindilerle", "turkey"),
    ]);
    let (beast, beasts_of, beasts) = dice.pick(&[
        ("tavşan", "tavşanların", "rabbit"),
        ("inek", "ineklerin", "cow"),
        ("keçi", "keçilerin", "goat"),
        ("kuzu", "kuzuların", "lamb"),
    ]);
    let (on_two, on_four) = (dice.roll(2..=8), dice.roll(2..=8));
    let (heads, legs) = (on_two + on_four, 2 * on_two + 4 * on_four);
    let (right, [asked, asked_en], [other, other_en], [change, change_en], more, fewer, supposed) = if dice.flip() {
        (on_four, [beast, beasts], [bird, birds], ["ekler", "adds"], legs, 2 * heads, 2 * heads)
    } else {
        (on_two, [bird, birds], [beast, beasts], ["eksiltir", "takes off"], 4 * heads, legs, 4 * heads)
    };
    let gap = more - fewer;
    Some(Problem {
        text: [
            format!(
                "Bir çiftlikteki {birds_with} {beasts_of} toplam {heads} başı ve {legs} ayağı var. Bu çiftlikte kaç \
                 {asked} vardır?"
            ),
            format!(
                "The {birds}s and {beasts}s on a farm have {heads} heads and {legs} legs in all. How many {asked_en}s \
                 are there?"
            ),
        ],
        options: dice.options(right, &[heads - right, gap, exactly(legs, 4), exactly(heads, 2), right + 1], plain)?,
        explanation: [
            format!(
                "Hepsi {other} olsaydı {supposed} ayak olurdu. Her {asked} 2 ayak {change}: {more} − {fewer} = {gap} \
                 ve {gap} ÷ 2 = {right}."
            ),
            format!(
                "With only {other_en}s there would be {supposed} legs. Each {asked_en} {change_en} 2: {more} − {fewer} \
                 = {gap} and {gap} ÷ 2 = {right}."
            ),
        ],
        drawing: None,
    })
}

pub fn race(dice: &mut Dice) -> Option<Problem> {
    let order: [_; 4] = std::array::from_fn(|_| dice.child());
    let verb = dice.pick(&["koşuyor", "yüzüyor"]);
    let verb_en = if verb == "koşuyor" { "runs" } else { "swims" };
    let mut clues = [0, 1, 2].map(|place| {
        let (ahead, behind) = (order[place], order[place + 1]);
        let (one, other, [how, how_en]) =
            if dice.flip() { (ahead, behind, ["hızlı", "faster"]) } else { (behind, ahead, ["yavaş", "slower"]) };
        [
            format!("{}, {} {how} {verb}.", one[0], suffixed(other[0], "DAn")),
            format!("{} {verb_en} {how_en} than {}.", one[1], other[1]),
        ]
    });
    dice.shuffle(&mut clues);
    let (place, [rank, rank_en]) = dice.pick(&[(1, ["ikinci", "second"]), (2, ["üçüncü", "third"])]);
    let [told, told_en] = [0, 1].map(|language| clues.each_ref().map(|clue| &*clue[language]).join(" "));
    let [sorted, sorted_en] = [0, 1].map(|language| order.map(|child| child[language]).join(", "));
    let mut options = order.map(|child| child.map(String::from));
    options.swap(0, place);
    Some(Problem {
        text: [
            format!("Dört arkadaş yarışıyor. {told} Yarışta kim {rank} olur?"),
            format!("Four friends have a race. {told_en} Who comes {rank_en}?"),
        ],
        options,
        explanation: [
            format!(
                "Hızlıdan yavaşa sıralama: {sorted}. Yarışın {} {}.",
                ["ikincisi", "üçüncüsü"][place - 1],
                suffixed(order[place][0], "DIr")
            ),
            format!("From fastest to slowest: {sorted_en}. So {} comes {rank_en}.", order[place][1]),
        ],
        drawing: None,
    })
}

pub fn handshakes(dice: &mut Dice) -> Option<Problem> {
    let people = dice.roll(4..=7);
    let (first, right) = (people - 1, people * (people - 1) / 2);
    let sum = (1..people).rev().map(|new| new.to_string()).collect::<Vec<_>>().join(" + ");
    let (text, [does, does_en]) = if dice.flip() {
        let (place, place_en) = dice.pick(&[("Parkta", "park"), ("Okul bahçesinde", "schoolyard"), ("Kampta", "camp")]);
        let turkish = format!(
            "{place} buluşan {people} arkadaşın her biri, diğerlerinin hepsiyle birer kez tokalaşıyor. Toplam kaç \
             tokalaşma olur?"
        );
        let english = format!(
            "At the {place_en}, {people} friends meet. Each shakes hands once with each of the others. How many \
             handshakes is that in all?"
        );
        ([turkish, english], ["tokalaşır", "greets"])
    } else {
        let [game, game_en] = dice.pick(&[["satranç", "chess"], ["masa tenisi", "table tennis"], ["dama", "draughts"]]);
        let turkish = format!(
            "Bir {game} turnuvasında {people} oyuncunun her biri, diğerlerinin hepsiyle birer maç yapıyor. Toplam kaç \
             maç yapılır?"
        );
        let english = format!(
            "In a {game_en} contest, each of {people} players plays each of the others once. How many games is that in \
             all?"
        );
        ([turkish, english], ["oynar", "plays"])
    };
    Some(Problem {
        text,
        options: dice.options(right, &[2 * right, people * people, right + people, people, 2 * people], plain)?,
        explanation: [
            format!(
                "İlki {first} kişiyle, ikincisi kalan {} kişiyle {does} ve böyle sürer: {sum} = {right}.",
                first - 1
            ),
            format!(
                "The first {does_en} {first} others, the second the {} who are left, and so on: {sum} = {right}.",
                first - 1
            ),
        ],
        drawing: Some(Drawing::Friends(people)),
    })
}

pub fn balls(dice: &mut Dice) -> Option<Problem> {
    const COLOURS: [Both<&str>; 4] = [["kırmızı", "red"], ["mavi", "blue"], ["sarı", "yellow"], ["yeşil", "green"]];
    let (colours, alike) = dice.pick(&[(2, 2), (3, 2), (4, 2), (2, 3), (3, 3)]);
    let counts = [0, 1, 2, 3].map(|colour| if colour < colours { dice.roll(3..=7) } else { 0 });
    let [held, held_en] = [(0, "ve"), (1, "and")].map(|(language, and)| {
        let each = |colour: usize| format!("{} {}", counts[colour], COLOURS[colour][language]);
        let last = colours as usize - 1;
        format!("{} {and} {}", (0..last).map(each).collect::<Vec<_>>().join(", "), each(last))
    });
    let unlucky = colours * (alike - 1);
    let (right, most) = (unlucky + 1, counts.into_iter().max()?);
    let each = if alike == 2 { "birer" } else { "ikişer" };
    Some(Problem {
        text: [
            format!(
                "Bir torbada {held} top var. Aynı renkten {alike} top çektiğinden emin olmak için bakmadan en az kaç \
                 top çekmelisin?"
            ),
            format!(
                "A bag holds {held_en} balls. Without looking, what is the fewest you must take to be sure of {alike} \
                 of one colour?"
            ),
        ],
        options: dice.options(right, &[alike, unlucky, most + 1, counts.iter().sum(), colours * alike], plain)?,
        explanation: [
            format!(
                "İlk {unlucky} topta her renkten {each} tane gelebilir. {right}. topu da çekince bir renkten mutlaka \
                 {alike} top olur."
            ),
            format!(
                "The first {unlucky} balls could be {} of each colour. With ball number {right}, some colour must \
                 have {alike}.",
                alike - 1
            ),
        ],
        drawing: Some(Drawing::Balls(counts)),
    })
}

pub fn log(dice: &mut Dice) -> Option<Problem> {
    let ([who, who_en], [what, what_en]) = dice.pick(&[
        (["kunduz", "beaver"], ["kütüğü", "log"]),
        (["marangoz", "carpenter"], ["tahtayı", "plank"]),
        (["tesisatçı", "plumber"], ["boruyu", "pipe"]),
    ]);
    let (pieces, each) = (dice.roll(4..=9), dice.roll(2..=8));
    let (cuts, right) = (pieces - 1, (pieces - 1) * each);
    let slips = [pieces * each, right - each, (pieces + 1) * each, pieces + each];
    Some(Problem {
        text: [
            format!(
                "Bir {who}, uzun bir {what} {pieces} parçaya ayıracak. Her kesim {each} dakika sürdüğüne göre işi \
                 kaç dakikada biter?"
            ),
            format!(
                "A {who_en} cuts a long {what_en} into {pieces} pieces, one cut at a time. Each cut takes {each} \
                 minutes. How long does the job take?"
            ),
        ],
        options: dice.options(right, &slips, counting(["dakika", "minutes"]))?,
        explanation: [
            format!(
                "Son kesimde iki parça birden çıkar. {pieces} parça için {cuts} kesim yeter: {cuts} × {each} = \
                 {right} dakika."
            ),
            format!(
                "The last cut makes two pieces, so {pieces} pieces take only {cuts} cuts: {cuts} × {each} = {right} \
                 minutes."
            ),
        ],
        drawing: None,
    })
}

pub fn snail(dice: &mut Dice) -> Option<Problem> {
    let (down, gain, days) = (dice.roll(1..=4), dice.roll(1..=3), dice.roll(4..=8));
    let (up, before) = (down + gain, days - 1);
    let (reached, height) = (gain * before, gain * before + up);
    let days_at = |metres: i32| (height + metres - 1) / metres;
    let slips = [days_at(gain), days_at(up), days - 1, days + 1];
    (height <= 20).then_some(Problem {
        text: [
            format!(
                "Bir salyangoz {height} metrelik bir duvarın dibinden yola çıkıyor. Gündüzleri {up} metre tırmanıyor, \
                 geceleri {down} metre kayıyor. Tepeye kaçıncı gün ulaşır?"
            ),
            format!(
                "A snail starts at the foot of a wall {height} metres high. It climbs {up} metres each day and slips \
                 back {down} each night. On which day does it reach the top?"
            ),
        ],
        options: dice.options(days, &slips, |day| [format!("{day}. gün"), format!("Day {day}")])?,
        explanation: [
            format!(
                "Her gün {up} − {down} = {gain} metre kazanır; {before}. gecenin sonunda {reached} metrededir. {days}. \
                 gün {up} metre tırmanıp tepeye varır."
            ),
            format!(
                "It gains {} a day, so it is {reached} metres up after {before} days. On day {days} it climbs the last \
                 {up}.",
                some(gain, "metre")
            ),
        ],
        drawing: Some(Drawing::Wall { height, up, down }),
    })
}
