//! Every answer is worked out again from the question's own words, mostly by search or by acting the story out.

use std::collections::BTreeSet;

use super::*;

const LANGUAGES: [Language; 2] = [Language::Turkish, Language::English];

/// Gives the numbers that the right option must show, from those in the question.
type Solver = fn(&[i32]) -> Vec<i32>;

/// The fifth question, the race, has names for options and is solved by [`runner_up`].
const RACE: usize = 4;

/// The other questions, in order.
const SOLVERS: [Solver; 22] = [
    // Chickens and rabbits.
    |n| only(0..=n[0], |rabbits| 4 * rabbits + 2 * (n[0] - rabbits) == n[1]),
    // The hidden number.
    |n| only(0..=1000, |hidden| hidden * n[0] - n[1] == n[2]),
    // The sequence: multiply and add.
    |n| {
        let next = |times: i32, term: i32| term * times + (n[1] - n[0] * times);
        let times = only(0..=10, |times| n.windows(2).all(|pair| next(times, pair[0]) == pair[1]))[0];
        vec![next(times, n[n.len() - 1])]
    },
    // The rectangle.
    |n| vec![2 * (n[0] + n[1])],
    // Handshakes.
    |n| vec![(0..n[0]).flat_map(|first| first + 1..n[0]).count() as i32],
    // Marbles.
    |n| only(0..=n[0], |left| (n[0] - left) * n[2] == n[0] * n[1]),
    // The notebook.
    |n| {
        let fits = |book, pencil| n.chunks(3).all(|bill| bill[0] * book + bill[1] * pencil == bill[2]);
        only(1..=100, |book| (1..=100).any(|pencil| fits(book, pencil)))
    },
    // The film.
    |n| {
        let minutes = (n[0] + n[2]) * 60 + n[1] + n[3];
        vec![minutes / 60, minutes % 60]
    },
    // Balls: one more than the largest handful without a pair.
    |n| {
        let hands = (0..=n[0]).flat_map(|a| (0..=n[1]).flat_map(move |b| (0..=n[2]).map(move |c| [a, b, c])));
        let unlucky = hands.filter(|hand| hand.iter().all(|&count| count < 2));
        vec![unlucky.map(|hand| hand.iter().sum::<i32>()).max().unwrap() + 1]
    },
    // The sale.
    |n| vec![(n[0] - n[1]) * n[2]],
    // Digits.
    |n| only(10..=99, |number| number / 10 + number % 10 == n[0] && number / 10 - number % 10 == n[1]),
    // The square.
    |n| vec![only(1..=n[0], |side| 4 * side == n[0])[0].pow(2)],
    // The ribbon.
    |n| vec![n[0] * 100 - n[1] * n[2]],
    // The bus.
    |n| only(n[0]..=100, |before| before - n[0] + n[1] == n[2]),
    // The pizza.
    |n| vec![only(0..=n[0], |left| (n[0] - left - n[3]) * n[2] == n[0] * n[1])[0], n[0]],
    // The beaver: a cut between each two pieces.
    |n| vec![(1..n[0]).map(|_| n[1]).sum()],
    // The class.
    |n| only(0..=n[0], |girls| girls - (n[0] - girls) == n[1]),
    // Lemonade.
    |n| only(0..=100, |glasses| glasses * n[1] == n[0] * 1000),
    // The book.
    |n| only(0..=n[0], |days| n[1] + days * n[2] == n[0]),
    // Sticks: the examples must be true too.
    |n| {
        let sticks = |squares: i32| 2 * squares + (squares + 1);
        assert!(n[..6].chunks(2).all(|example| sticks(example[0]) == example[1]));
        vec![sticks(n[6])]
    },
    // Ages.
    |n| only(0..=n[0], |youngest| (youngest..youngest + 3).sum::<i32>() == n[0]),
    // The snail.
    |n| vec![(1..100).find(|day| day * n[1] - (day - 1) * n[2] >= n[0]).unwrap()],
];

/// The one candidate that fits. A question with none, or with two, is broken.
fn only(candidates: impl Iterator<Item = i32>, fits: impl Fn(i32) -> bool) -> Vec<i32> {
    let found: Vec<_> = candidates.filter(|&candidate| fits(candidate)).collect();
    assert_eq!(found.len(), 1, "the solutions are {found:?}");
    found
}

fn numbers(text: &str) -> Vec<i32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// Tries every finishing order against the clues, and gives the option that comes second.
fn runner_up(question: &Question) -> usize {
    let mut clues = Vec::new();
    for sentence in question.text.split('.') {
        let mut named: Vec<_> = (0..4).filter(|&runner| sentence.contains(&question.options[runner])).collect();
        named.sort_by_key(|&runner| sentence.find(&question.options[runner]));
        if let [subject, other] = named[..] {
            let faster = sentence.contains("hızlı") || sentence.contains("faster");
            clues.push(if faster { (subject, other) } else { (other, subject) });
        }
    }
    let places = |order: i32| [0, 2, 4, 6].map(|shift| (order >> shift) & 3);
    let order = only(0..256, |order| {
        let place = places(order);
        BTreeSet::from(place).len() == 4 && clues.iter().all(|&(ahead, behind)| place[ahead] < place[behind])
    });
    places(order[0]).iter().position(|&place| place == 1).unwrap()
}

#[test]
fn exactly_the_stored_option_solves_each_question() {
    for language in LANGUAGES {
        let mut questions = classic(language);
        let race = questions.remove(RACE);
        assert_eq!(runner_up(&race), race.answer);
        assert_eq!(questions.len(), SOLVERS.len());
        for (question, solve) in questions.iter().zip(SOLVERS) {
            let solution = solve(&numbers(&question.text));
            let right: Vec<_> = (0..4).filter(|&option| numbers(&question.options[option]) == solution).collect();
            assert_eq!(right, [question.answer], "{} gives {solution:?}", question.text);
        }
    }
}

#[test]
fn explanations_add_up_and_reach_the_answer() {
    let mut sums = 0;
    for question in LANGUAGES.into_iter().flat_map(classic) {
        let (explanation, answer) = (&question.explanation, &question.options[question.answer]);
        let (mut value, mut sign) = (0, "");
        for word in explanation.split(' ') {
            let Some(&number) = numbers(word).first() else {
                sign = word;
                continue;
            };
            match std::mem::take(&mut sign) {
                "+" => value += number,
                "−" => value -= number,
                "×" => value *= number,
                "÷" => value = only(0..=value, |quotient| quotient * number == value)[0],
                "=" => {
                    assert_eq!(value, number, "{explanation}");
                    sums += 1;
                }
                _ => value = number,
            }
        }
        let named = match &numbers(answer)[..] {
            [] => explanation.contains(answer),
            wanted => numbers(explanation).windows(wanted.len()).any(|shown| shown == wanted),
        };
        assert!(named, "{explanation} never says {answer}");
    }
    assert!(sums > 60, "only {sums} sums were found");
}

#[test]
fn the_languages_agree() {
    let outline =
        |q: &Question| (q.category.clone(), q.answer, numbers(&q.text), q.options.each_ref().map(|o| numbers(o)));
    for (turkish, english) in classic(Language::Turkish).iter().zip(&classic(Language::English)) {
        assert_eq!(outline(turkish), outline(english));
        assert_ne!(turkish.text, english.text);
    }
}

#[test]
fn all_ten_categories_are_played() {
    let questions = classic(Language::Turkish);
    let names: BTreeSet<_> = questions.iter().map(|q| q.category.name(Language::Turkish)).collect();
    let wanted = "Mantık Sayılar Örüntü Geometri Zeka Kesirler Eğlenceli Saat Problem Ölçme";
    assert_eq!(names, wanted.split(' ').collect());
    assert_eq!(questions.iter().map(|q| q.category.name(Language::English)).collect::<BTreeSet<_>>().len(), 10);
    assert_eq!(questions.iter().map(|q| q.category.emoji()).collect::<BTreeSet<_>>().len(), 10);
}

#[test]
fn no_letter_or_rhythm_gives_the_answers_away() {
    let answers: Vec<_> = classic(Language::Turkish).iter().map(|question| question.answer).collect();
    for letter in 0..4 {
        assert!(matches!(answers.iter().filter(|&&answer| answer == letter).count(), 5 | 6));
    }
    assert!(answers.windows(3).all(|run| run != [run[0]; 3]));
    assert_eq!(answers.windows(4).collect::<BTreeSet<_>>().len(), answers.len() - 3, "a run of four repeats");
}

#[test]
fn texts_are_short_distinct_and_in_the_bundled_alphabet() {
    for question in LANGUAGES.into_iter().flat_map(classic) {
        assert_eq!(question.options.iter().collect::<BTreeSet<_>>().len(), 4);
        let options = question.options.iter().map(|option| (option, 22));
        for (text, limit) in options.chain([(&question.text, 170), (&question.explanation, 110)]) {
            assert!((1..=limit).contains(&text.chars().count()), "{text}");
            assert!(text.chars().all(|c| matches!(c, ' '..='~' | '¡'..='ž' | '−' | '…') && c != '%'), "{text}");
        }
    }
}
