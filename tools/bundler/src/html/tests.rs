use super::*;

#[test]
fn a_link_to_a_folder_names_its_page() {
    for (given, written) in [
        ("..", "../index.html"),
        (".", "./index.html"),
        ("../..", "../../index.html"),
        ("../games/", "../games/index.html"),
        ("../?lang=en#top", "../index.html?lang=en#top"),
        ("../menu.html", "../menu.html"),
        ("/", "/"),
        ("https://example.org/", "https://example.org/"),
    ] {
        assert_eq!(page_address(given), written);
    }
}

#[test]
fn a_title_names_the_save_folder_as_in_the_engine() {
    assert_eq!(save_folder(None, "Falling cube!"), "misket-falling-cube");
    assert_eq!(save_folder(Some("misket"), "Halkalar"), "misket");
}
