//! The drills, and what their lessons claim, against the tables.
#![cfg(test)]

mod claims;
mod examples;
mod generating;
mod judging;
mod transpose;

use std::sync::{Mutex, OnceLock};

use naname_drills::{Drill, Side};
use naname_rules::{Position, Variant};
use naname_tables::{Material, Tables};

/// The variant's tables, with `materials` among them. Each is built once for all the tests.
fn tables_with(variant: Variant, materials: &[Material]) -> &'static Tables {
    static TABLES: [(OnceLock<Tables>, Mutex<()>); Variant::ALL.len()] =
        [const { (OnceLock::new(), Mutex::new(())) }; _];
    let (tables, building) = &TABLES[variant as usize];
    let tables = tables.get_or_init(|| Tables::new(variant));
    let _building = building.lock().unwrap();
    materials.iter().for_each(|&material| tables.build(material).unwrap());
    tables
}

fn tables_for(variant: Variant, drill: Drill, side: Side) -> &'static Tables {
    tables_with(variant, &drill.materials(variant, side))
}

fn read(variant: Variant, fen: &str) -> (&'static Tables, Position) {
    let position = Position::from_fen(variant, fen).unwrap();
    (tables_with(variant, &[Material::of(&position)]), position)
}
