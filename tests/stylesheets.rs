//! The page and the embedded component each list the stylesheets, and must agree.

fn sheets_in(source: &str) -> Vec<&str> {
    let paths = source.split('"').map(|text| text.trim_start_matches("../"));
    paths.filter(|path| path.starts_with("style") && path.ends_with(".css")).collect()
}

#[test]
fn the_component_has_the_stylesheets_of_the_page_in_their_order() {
    let of_page = sheets_in(include_str!("../index.html"));
    assert!(of_page.contains(&"styles/board.css"));
    assert_eq!(sheets_in(include_str!("../src/app/page/styles.rs")), of_page);
}
