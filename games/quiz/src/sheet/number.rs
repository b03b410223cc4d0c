//! Numbers and times as Excel shows them. A workbook stores `%25` as 0.25 and `08:30` as 0.354, each with a format code.
//!
//! This knows the codes that Excel picks as one types, and those of its number and currency buttons. Any other is
//! refused, since a guess could change a right answer.

use misket::Language;

use super::Fault;

/// The digits that a cell without a format has room for.
const GENERAL_DIGITS: usize = 10;
/// Excel keeps 15 digits.
const LARGEST: f64 = 1e15;

/// A format code's first section: the text around the number, and the pattern of the number itself.
#[derive(Default)]
struct Format {
    before: String,
    pattern: String,
    after: String,
    is_percentage: bool,
}

impl Format {
    fn parse(code: &str) -> Option<Self> {
        let (mut format, code) = (Self::default(), code.replace("General", "@"));
        let mut signs = code.chars();
        while let Some(sign) = signs.next() {
            let mut until = |end| signs.by_ref().take_while(|&sign| sign != end).collect::<String>();
            let text = match sign {
                ';' => break,
                '0' | '#' | ',' | '.' | '@' if format.after.is_empty() => {
                    format.pattern.push(sign);
                    continue;
                }
                '"' => until('"'),
                // A currency is `[$₺-41F]`, and a colour `[Red]`. What else there is, is a condition.
                '[' => match until(']') {
                    inside if inside.starts_with('$') => inside[1..].split('-').next()?.to_owned(),
                    inside => inside.chars().all(char::is_alphanumeric).then(String::new)?,
                },
                '\\' => signs.next()?.into(),
                // Padding, as wide as the next sign.
                '_' | '*' => signs.next().map(|_| String::new())?,
                _ if sign.is_ascii_alphanumeric() || "#,.@?/".contains(sign) => return None,
                _ => sign.into(),
            };
            format.is_percentage |= sign == '%';
            if format.pattern.is_empty() { &mut format.before } else { &mut format.after }.push_str(&text);
        }
        Some(format)
    }
}

/// `None` if the format isn't one of those known.
pub fn shown(value: f64, code: &str, language: Language) -> Option<String> {
    // A second section is for negative numbers, which it may put in brackets.
    if code.len() > 255 || value < 0.0 && code.contains(';') {
        return None;
    }
    let Format { before, pattern, after, is_percentage } = Format::parse(code)?;
    let size = value.abs() * if is_percentage { 100.0 } else { 1.0 };
    let pattern = match &*pattern {
        "@" => format!("0.{}", "#".repeat(GENERAL_DIGITS.saturating_sub((size as u64).to_string().len()))),
        _ if pattern.is_empty() || pattern.contains('@') || pattern.ends_with(',') => return None,
        _ => pattern,
    };
    let (whole_pattern, part_pattern) = pattern.split_once('.').unwrap_or((&pattern, ""));
    let places = part_pattern.len();
    // The nudge rounds 1.005 up as Excel does, though the nearest float lies just below it.
    let scaled = ((0..places).fold(size, |size, _| size * 10.0) * (1.0 + 2.0 * f64::EPSILON)).round();
    if !(0.0..LARGEST).contains(&scaled) || part_pattern.contains(['.', ',']) {
        return None;
    }
    let digits = format!("{:0width$}", scaled as u64, width = places + whole_pattern.matches('0').count().max(1));
    let (whole, part) = digits.split_at(digits.len() - places);
    let part = &part[..part.trim_end_matches('0').len().max(part_pattern.matches('0').count())];

    let [point, thousands] = language.pick([',', '.'], ['.', ',']);
    let mut text = if value < 0.0 { format!("-{before}") } else { before };
    for (index, digit) in whole.char_indices() {
        let starts_group = whole_pattern.contains(',') && index > 0 && (whole.len() - index).is_multiple_of(3);
        text.extend(starts_group.then_some(thousands).into_iter().chain([digit]));
    }
    text.extend((!part.is_empty()).then_some(point));
    Some(text + part + &after)
}

/// A time of day or a length of time. A date is a fault: it is nearly always a fraction that Excel has misread.
pub fn time(days: f64, code: &str) -> Result<String, Fault> {
    let code = code.to_ascii_lowercase().replace("[$-f400]h:mm:ss\\ am/pm", "h:mm:ss");
    let code = code.split(';').next().unwrap_or_default().replace("hh", "h").replace('\\', "");
    let seconds = (days * 86_400.0).round() as u64;
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    match &*code {
        _ if days < 0.0 => Err(Fault::Format),
        "h:mm" => Ok(format!("{:02}:{minutes:02}", hours % 24)),
        "h:mm:ss" => Ok(format!("{:02}:{minutes:02}:{seconds:02}", hours % 24)),
        "[h]:mm" => Ok(format!("{hours}:{minutes:02}")),
        "[h]:mm:ss" => Ok(format!("{hours}:{minutes:02}:{seconds:02}")),
        "mm:ss" => Ok(format!("{minutes:02}:{seconds:02}")),
        _ if days < 1.0 => Err(Fault::Format),
        _ => Err(Fault::Date),
    }
}
