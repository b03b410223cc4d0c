use misket::Language;
use puzzle::Explain;

use super::*;

#[test]
fn a_board_reads_back_in_either_case_and_with_loose_spaces() {
    for seed in seeds(100) {
        let mat = any_board(1 + seed as usize % 10, &mut Rng::new(seed));
        let text = mat.to_string();
        let loose = format!(" {}\r\n", text.replace(' ', "  ").replace('|', " | "));
        for text in [text.to_uppercase(), text.to_lowercase(), loose, text] {
            assert_eq!(text.parse().as_ref(), Ok(&mat), "{text}");
        }
    }
    assert_eq!(format!("{TIGHT}|").parse::<Mat>().unwrap().to_string(), TIGHT);
}

#[test]
fn each_fault_is_named_in_both_languages() {
    let with = |extras: &str| format!("4x3|r|r0,0R2 r0,1R2 r0,2R2|{extras}");
    for (text, english, turkish) in [
        ("".into(), "three or four parts", "dört parça"),
        ("r".repeat(2001), "2000 characters", "2000 karakter"),
        ("4|r|r0,0R2".into(), "\"4\" is not a mat size", "altlık boyutu"),
        ("9x3|r|r0,0R2".into(), "8x10", "8x10"),
        ("4x0|r|r0,0R2".into(), "4x0", "4x0"),
        ("4x3|rş|r0,0R2".into(), "\"rş\" is not a row of boxes", "kutu sırası"),
        ("4x3|r|ş0,0R2".into(), "\"ş0,0r2\" is not a pencil", "kalem değil"),
        ("4x3||".into(), "0 pencils", "0 kalem"),
        (format!("8x10|r|{}", "r0,0R2 ".repeat(31)), "31 pencils", "31 kalem"),
        ("4x3|r|r0,0R5".into(), "length of pencil 0", "boyu"),
        ("4x3|r|r0,0R2 r0,1L2".into(), "Pencil 1 lies off the mat", "dışına"),
        ("4x3|r|r0,1R3 r2,0D2".into(), "0 and 1 overlap at 2,1", "üst üste"),
        ("4x3|r|r0,0R2 r0,1R2 g0,2R2".into(), "red boxes take 3, and the mat has 2", "2 kırmızı"),
        (with("band=0"), "not an extra", "ek değil"),
        (with("band=0+3"), "band is on pencil 3, which is missing", "3 numaralı kalem yok"),
        (with("band=1+1"), "to itself", "kendisine"),
        (with("band=0+1 band=1+2"), "Pencil 1 has more than one band", "fazla lastik"),
        (with("clip=7:1"), "clip is on pencil 7, which is missing", "7 numaralı kalem yok"),
        (with("clip=0:1 clip=0:2"), "more than one clip", "fazla ataş"),
        (with("ink=r4,0"), "ink at 4,0 lies off", "dışında"),
        (with("ink=r3,0 ink=g3,0"), "more than one ink", "fazla mürekkep"),
    ] {
        let fault = text.parse::<Mat>().unwrap_err();
        assert!(fault.explain(Language::English).contains(english), "{text}: {fault:?}");
        assert!(fault.explain(Language::Turkish).contains(turkish), "{text}: {fault:?}");
    }
}

#[test]
fn mangled_text_is_refused_or_read_but_never_panics() {
    let letters: Vec<char> = "0123456789rgbUDLR,|x+:=- ğ".chars().collect();
    for seed in seeds(500) {
        let mut rng = Rng::new(seed);
        let mut text: Vec<char> = format!("{TIGHT}|band=0+4 clip=2:3 ink=r7,3").chars().collect();
        let at = rng.below(text.len());
        text.splice(at..at + rng.below(2), (0..rng.below(7)).map(|_| letters[rng.below(letters.len())]));
        if let Ok(mat) = String::from_iter(text).parse::<Mat>() {
            assert_eq!(mat.to_string().parse(), Ok(mat));
        }
    }
}
