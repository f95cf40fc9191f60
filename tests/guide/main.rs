//! Checks the claims that the guide and the lessons make about their diagrams. The proofs use only
//! the rules. The engine is asked only whether a lesson's moves are as good or as bad as it says.
#![cfg(test)]

mod diagram;
mod judge;
mod lessons;
mod proof;

use std::{collections::BTreeMap, fs};

use diagram::Diagram;
use naname_rules::{DrawRule, Variant};

/// Cargo runs a test in its package's folder.
const CONTENT: &str = "web/content/guide";

fn faults(source: &str) -> Vec<String> {
    let diagrams: BTreeMap<String, Diagram> = toml::from_str(source).unwrap();
    assert!(!diagrams.is_empty());
    let fault = |(id, diagram): (&String, &Diagram)| {
        Some(format!("{id}: {:#}", diagram.check(Variant::English).err()?))
    };
    diagrams.iter().filter_map(fault).collect()
}

#[test]
fn every_claim_of_every_diagram_holds() {
    let faults = faults(&fs::read_to_string(format!("{CONTENT}/diagrams.toml")).unwrap());
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_false_claim_is_caught() {
    for claim in [
        r#"legal = ["11-15"]"#,
        r#"legal_in = { russian = ["f6-e5"] }"#,
        r#"refused = { "11-15" = "occupied" }"#,
        r#"marks = ["33"]"#,
        r#"lines = [{ moves = "11-18" }]"#,
        r#"lines = [{ moves = "11-15 22-18", forced = true }]"#,
        r#"lines = [{ moves = "11-15", takes = 1 }]"#,
        r#"lines = [{ moves = "11-15", crowned = true }]"#,
        r#"lines = [{ moves = "11-15", ending = "blockade" }]"#,
        r#"lines = [{ moves = "11-15", then = [] }]"#,
        r#"lines = [{ moves = "11-15", gain = 0, only = true }]"#,
        r#"weakness = "held_man""#,
        r#"lines = [{ moves = "11-15 22-18 15x22 25x18", weakness = "exchange_when_behind" }]"#,
        "fen = 'B:WK30:BK10'\nlines = [{ moves = '10-6', wrong = true, weakness = 'draw_thrown' }]",
        // The man is won for one ply only.
        r#"checks = [{ moves = "11-15 22-18 15x22", gain = 1 }]"#,
        "fen = 'B:WK32:BK19'\nresult = 'win'",
        // The position is won, and the line throws the win away.
        "fen = 'B:WK30:BK10'\nresult = 'win'\nlines = [{ moves = '10-6' }]",
    ] {
        assert_eq!(faults(&format!("[false]\n{claim}")).len(), 1, "{claim}");
    }
}

/// The section on draws of a page of the guide.
fn draws_section(language: &str, page: &str) -> Option<String> {
    let text = fs::read_to_string(format!("{CONTENT}/{language}/{page}.md")).ok()?;
    Some(text.split_once("{#draw-rules}").unwrap().1.split("\n## ").next().unwrap().to_owned())
}

/// The numbers with which the bold parts of `text` begin.
fn bold_numbers(text: &str) -> Vec<u8> {
    let number = |bold: &str| bold.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    text.split("**").skip(1).step_by(2).filter_map(number).collect()
}

#[test]
fn the_table_of_draw_rules_matches_the_rules_in_each_language() {
    let counted = || DrawRule::ALL.iter().filter(|&&rule| rule != DrawRule::Repetition);
    for language in ["en", "ja"] {
        let messages = fs::read_to_string(format!("web/locales/{language}/game.ftl")).unwrap();
        let section = draws_section(language, "variants").unwrap();
        let rows: Vec<_> = section.lines().filter(|line| line.starts_with('|')).skip(2).collect();
        for &variant in Variant::ALL {
            let id = format!("variant-{} = ", variant.name());
            let name = messages.lines().find_map(|line| line.strip_prefix(&id)).unwrap();
            let limit = |row: &&str| {
                let entry = row.split('|').nth(2)?.split("<br>").find(|it| it.contains(name))?;
                bold_numbers(entry).pop()
            };
            let limits: Vec<_> = counted().map(|rule| rule.moves(variant)).collect();
            assert_eq!(rows.iter().map(limit).collect::<Vec<_>>(), limits, "{name}");
        }
    }
}

#[test]
fn a_variants_own_page_gives_its_draw_rules_in_each_language() {
    let mut pages = 0;
    for language in ["en", "ja"] {
        for &variant in Variant::ALL {
            let Some(section) = draws_section(language, variant.name()) else { continue };
            let limits: Vec<_> = DrawRule::ALL.iter().filter_map(|it| it.moves(variant)).collect();
            assert_eq!(bold_numbers(&section), limits, "{variant:?} in {language}");
            pages += 1;
        }
    }
    assert!(pages > 0);
}
