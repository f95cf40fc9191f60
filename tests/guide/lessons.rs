//! The strategy course: its diagrams, and that it leaves out nothing that links to it.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
};

use anyhow::{Result, ensure};
use naname_coach::{Motif, Weakness};
use naname_rules::Variant;
use serde::Deserialize;

use crate::{diagram::Diagram, judge::Judge};

const CONTENT: &str = "web/content";

#[derive(Deserialize)]
struct Lesson {
    variants: Vec<String>,
    topics: Vec<String>,
    diagrams: BTreeMap<String, Diagram>,
}

/// Every lesson, under the name `FAMILY/ID`.
fn lessons() -> Vec<(String, Lesson)> {
    let mut all = Vec::new();
    for folder in fs::read_dir(format!("{CONTENT}/lessons")).unwrap().map(Result::unwrap) {
        let source = fs::read_to_string(folder.path().join("lessons.toml")).unwrap();
        let lessons: BTreeMap<String, Lesson> = toml::from_str(&source).unwrap();
        let family = folder.file_name().into_string().unwrap();
        all.extend(lessons.into_iter().map(|(id, lesson)| (format!("{family}/{id}"), lesson)));
    }
    all
}

fn check(diagram: &Diagram, variant: Variant, is_task: bool) -> Result<()> {
    diagram.check(variant)?;
    Judge::new().check(diagram, diagram.start(variant)?, is_task)
}

fn check_topics(lesson: &Lesson) -> Result<()> {
    let shown: Vec<_> = lesson.diagrams.values().flat_map(Diagram::weaknesses).collect();
    for topic in &lesson.topics {
        let is_weakness = Weakness::ALL.iter().any(|weakness| weakness.code() == topic);
        ensure!(!is_weakness || shown.contains(&topic), "no diagram shows the weakness {topic}");
    }
    Ok(())
}

/// The faults of one lesson, each with the engine's view of its diagram.
fn faults(name: &str, lesson: &Lesson) -> Vec<String> {
    let (family, id) = name.split_once('/').unwrap();
    let text =
        fs::read_to_string(format!("{CONTENT}/lessons/{family}/en/{id}.md")).unwrap_or_default();
    let mut faults = Vec::from_iter(check_topics(lesson).err().map(|it| format!("{name}: {it}")));
    for variant in lesson.variants.iter().map(|variant| variant.parse().unwrap()) {
        for (id, diagram) in &lesson.diagrams {
            let is_task = text.lines().any(|line| line.trim_end() == format!("::: task {id}"));
            if let Err(fault) = check(diagram, variant, is_task) {
                let view = diagram.start(variant).map(|start| Judge::new().describe(&start));
                let view = view.unwrap_or_default();
                faults.push(format!("{name}.{id} in {variant}: {fault:#}\n{view}"));
            }
        }
    }
    faults
}

/// `LESSON=english/held` checks only the lessons whose names begin so.
#[test]
fn every_claim_of_every_lesson_holds() {
    let mut lessons = lessons();
    lessons.retain(|(name, _)| name.starts_with(&env::var("LESSON").unwrap_or_default()));
    assert!(!lessons.is_empty(), "no lesson has that name");
    // Plain threads, because rayon's are needed to build the tables while these wait for them.
    let faults: Vec<String> = std::thread::scope(|scope| {
        let share = lessons.len().div_ceil(rayon::current_num_threads());
        let check_all = |some: &[(String, Lesson)]| -> Vec<String> {
            some.iter().flat_map(|(name, lesson)| faults(name, lesson)).collect()
        };
        let threads: Vec<_> =
            lessons.chunks(share).map(|some| scope.spawn(move || check_all(some))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_misjudged_move_is_caught() {
    // 7-10 gives one man for two, and 6-9 gives one for nothing.
    let task = |lines: &str| {
        let source = format!("fen = 'B:W14,16,25:B2,6,7'\nlines = [{lines}]");
        check(&toml::from_str(&source).unwrap(), Variant::English, true)
    };
    task("{ moves = '7-10' }, { moves = '6-9', wrong = true }").unwrap();
    for lines in [
        "{ moves = '7-10' }",
        "{ moves = '6-9' }, { moves = '7-11', wrong = true }",
        "{ moves = '7-10' }, { moves = '7-10', wrong = true }",
    ] {
        assert!(task(lines).is_err(), "{lines}");
    }
    // 15-19 wins too.
    let incomplete = "fen = 'B:WK26:BK15'
        lines = [{ moves = '15-18' }, { moves = '15-11', wrong = true }]";
    let fault = check(&toml::from_str(incomplete).unwrap(), Variant::English, true).unwrap_err();
    assert!(fault.to_string().starts_with("15-19 is good too"), "{fault}");
}

/// The themes of which the variant has a puzzle.
fn themes(variant: Variant) -> BTreeSet<String> {
    let index = fs::read_to_string(format!("{CONTENT}/puzzles/{variant}/index.json")).unwrap();
    let index: serde_json::Value = serde_json::from_str(&index).unwrap();
    let packs = index["packs"].as_array().unwrap().iter();
    packs.flat_map(|pack| pack["themes"].as_object().unwrap().keys().cloned()).collect()
}

#[test]
fn every_topic_and_theme_of_every_variant_has_one_lesson() {
    let lessons = lessons();
    let motifs = [Motif::Capture, Motif::Shot, Motif::Threat, Motif::Breakthrough, Motif::Finish];
    let mut faults = Vec::new();
    for &variant in Variant::ALL {
        let weaknesses = Weakness::ALL.iter().filter(|weakness| weakness.applies_to(variant));
        let codes = weaknesses.map(|it| it.code()).chain(motifs.map(Motif::code));
        let mut topics = themes(variant);
        topics.extend(codes.chain(["draw_rule"]).map(String::from));
        for topic in topics {
            let teaches = |(_, lesson): &&(String, Lesson)| {
                lesson.variants.contains(&variant.to_string()) && lesson.topics.contains(&topic)
            };
            let count = lessons.iter().filter(teaches).count();
            if count != 1 {
                faults.push(format!("{variant} has {count} lessons on {topic}"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
