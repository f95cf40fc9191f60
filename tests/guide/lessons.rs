//! The strategy course: its diagrams, and that it leaves out nothing that links to it.

#[path = "../../crates/drills/tests/drills/transpose.rs"]
mod transpose;

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    sync::Mutex,
    thread,
};

use anyhow::{Result, ensure};
use naname_coach::{Motif, Weakness};
use naname_rules::Variant;
use serde::Deserialize;
use serde_json::{Map, Value};

use self::transpose::transpose;
use crate::{diagram::Diagram, judge::Judge};

const CONTENT: &str = "web/content";

/// A lesson or a diagram as it is written.
type Fields = Map<String, Value>;

/// A lesson as one variant shows it.
#[derive(Deserialize)]
struct Lesson {
    topics: Vec<String>,
    diagrams: BTreeMap<String, Diagram>,
}

fn variants(fields: &Fields) -> Option<Vec<Variant>> {
    let names = fields.get("variants")?.as_array().unwrap();
    Some(names.iter().map(|name| name.as_str().unwrap().parse().unwrap()).collect())
}

/// The fields with what `variant` has `instead`, or `None` if they are only for other variants.
fn fields_in(fields: &Fields, variant: Variant) -> Option<Fields> {
    if variants(fields).is_some_and(|variants| !variants.contains(&variant)) {
        return None;
    }
    let mut own = fields.clone();
    own.remove("variants");
    let instead = own.remove("instead").map(|it| Vec::<Fields>::deserialize(it).unwrap());
    own.extend(instead.iter().flatten().filter_map(|it| fields_in(it, variant)).flatten());
    Some(own)
}

/// Rewrites the squares in `value`, which is the field `name` of a diagram or of a line.
fn transpose_field(name: &str, value: &mut Value, from: Variant, to: Variant) {
    match value {
        Value::String(text)
            if ["fen", "after", "marks", "moves", "legal", "then"].contains(&name) =>
        {
            *text = transpose(text, from, to);
        }
        Value::Array(items) => items.iter_mut().for_each(|it| transpose_field(name, it, from, to)),
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(name, it)| transpose_field(name, it, from, to));
        }
        _ => {}
    }
}

/// A lesson is written for the first of its variants.
fn lesson_in(written: &Fields, variant: Variant) -> Option<Lesson> {
    let mut lesson = fields_in(written, variant)?;
    let diagrams = lesson["diagrams"].as_object().unwrap().iter().filter_map(|(id, diagram)| {
        Some((id.clone(), fields_in(diagram.as_object().unwrap(), variant)?.into()))
    });
    let mut diagrams = Value::Object(diagrams.collect());
    transpose_field("diagrams", &mut diagrams, variants(written).unwrap()[0], variant);
    lesson["diagrams"] = diagrams;
    Some(serde_json::from_value(lesson.into()).unwrap())
}

/// Every lesson of every variant, under the name `FAMILY/ID`.
fn lessons() -> Vec<(String, Variant, Lesson)> {
    let mut all = Vec::new();
    for folder in fs::read_dir(format!("{CONTENT}/lessons")).unwrap().map(Result::unwrap) {
        let source = fs::read_to_string(folder.path().join("lessons.toml")).unwrap();
        let family = folder.file_name().into_string().unwrap();
        for (id, written) in toml::from_str::<BTreeMap<String, Fields>>(&source).unwrap() {
            all.extend(Variant::ALL.iter().filter_map(|&variant| {
                Some((format!("{family}/{id}"), variant, lesson_in(&written, variant)?))
            }));
        }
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
fn faults(name: &str, variant: Variant, lesson: &Lesson) -> Vec<String> {
    let (family, id) = name.split_once('/').unwrap();
    let text =
        fs::read_to_string(format!("{CONTENT}/lessons/{family}/en/{id}.md")).unwrap_or_default();
    let mut faults =
        Vec::from_iter(check_topics(lesson).err().map(|it| format!("{name} in {variant}: {it}")));
    for (id, diagram) in &lesson.diagrams {
        let is_task = text.lines().any(|line| line.trim_end() == format!("::: task {id}"));
        if let Err(fault) = check(diagram, variant, is_task) {
            let view = diagram.start(variant).map(|start| Judge::new().describe(&start));
            let view = view.unwrap_or_default();
            faults.push(format!("{name}.{id} in {variant}: {fault:#}\n{view}"));
        }
    }
    faults
}

/// `LESSON=english/held` checks only the lessons whose names begin so, and `VARIANT=pool` only those
/// of that variant.
#[test]
fn every_claim_of_every_lesson_holds() {
    let mut lessons = lessons();
    lessons.retain(|(name, variant, _)| {
        name.starts_with(&env::var("LESSON").unwrap_or_default())
            && env::var("VARIANT").ok().is_none_or(|wanted| wanted == variant.name())
    });
    assert!(!lessons.is_empty(), "no lesson has that name");
    let waiting = Mutex::new(lessons.iter());
    let check_waiting = || -> Vec<String> {
        let next = std::iter::from_fn(|| waiting.lock().unwrap().next());
        next.flat_map(|(name, variant, lesson)| faults(name, *variant, lesson)).collect()
    };
    // Plain threads, because rayon's are needed to build the tables while these wait for them.
    let mut faults: Vec<String> = thread::scope(|scope| {
        let threads: Vec<_> =
            (0..rayon::current_num_threads()).map(|_| scope.spawn(check_waiting)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    faults.sort();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_shared_lesson_is_checked_as_each_variant_shows_it() {
    let written = toml::from_str(
        "variants = ['english', 'italian', 'czech']
        topics = []
        [diagrams.small]
        fen = 'B:W10,19,23:B6,7'
        lines = [{ moves = '7x14' }]
        instead = [{ variants = ['czech'], fen = 'B:W10,19,23:B7' }]
        [diagrams.own]
        variants = ['czech']",
    )
    .unwrap();
    let lesson = |variant| lesson_in(&written, variant).unwrap();
    let (italian, czech) = (lesson(Variant::Italian), lesson(Variant::Czech));
    assert!(lesson_in(&written, Variant::Pool).is_none());
    assert_eq!((italian.diagrams.len(), czech.diagrams.len()), (1, 2));
    assert_eq!(czech.diagrams["small"].start(Variant::Czech).unwrap().occupied().count(), 4);
    assert_eq!(czech.diagrams["small"].lines[0].moves, "d2xf4");
    // Only the majority rule forbids the smaller capture.
    lesson(Variant::English).diagrams["small"].check(Variant::English).unwrap();
    assert!(italian.diagrams["small"].check(Variant::Italian).is_err());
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
            let teaches = |(_, of, lesson): &&(String, Variant, Lesson)| {
                *of == variant && lesson.topics.contains(&topic)
            };
            let count = lessons.iter().filter(teaches).count();
            if count != 1 {
                faults.push(format!("{variant} has {count} lessons on {topic}"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
