//! The files that the page loads: an index, and packs in order of difficulty.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use naname_rules::{Game, Position, Variant};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    collection::{Collection, MinedPuzzle},
    puzzle::Puzzle,
};
use crate::save::save;

const VERSION: u32 = 1;
const PACK_SIZE: usize = 200;
const INDEX: &str = "index.json";

#[derive(Serialize, Deserialize)]
struct Index {
    version: u32,
    games: u64,
    packs: Vec<Summary>,
}

/// Enough for the page to choose a pack without loading it.
#[derive(Serialize, Deserialize)]
struct Summary {
    file: String,
    easiest: u16,
    hardest: u16,
    themes: BTreeMap<String, usize>,
}

#[derive(Deserialize)]
struct Pack {
    puzzles: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
struct Row {
    /// The opponent is to move.
    fen: String,
    /// The opponent's move, then the solution.
    moves: String,
    difficulty: u16,
    themes: Vec<String>,
}

/// The puzzles in `folder`, or none if it has no index. Themes and difficulty are worked out anew.
pub fn read(folder: &Path, variant: Variant) -> Result<Collection> {
    let mut collection = Collection::default();
    if !folder.join(INDEX).exists() {
        return Ok(collection);
    }
    let index: Index = read_file(&folder.join(INDEX))?;
    collection.games = index.games;
    for Summary { file, .. } in index.packs {
        for row in read_file::<Pack>(&folder.join(&file))?.puzzles {
            collection.add(row.entry(variant).with_context(|| format!("{file}: {}", row.fen))?);
        }
    }
    Ok(collection)
}

pub fn write(folder: &Path, collection: &Collection) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let mut rows: Vec<Row> = collection.entries().iter().map(Row::of).collect();
    rows.sort_by(|a, b| (a.difficulty, &a.fen, &a.moves).cmp(&(b.difficulty, &b.fen, &b.moves)));
    let (mut files, mut packs) = (Vec::new(), Vec::new());
    for (number, rows) in rows.chunks(PACK_SIZE).enumerate() {
        // One puzzle on each line, so that diffs of the packs are readable.
        let lines = rows.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
        let text = format!("{{\"version\":{VERSION},\"puzzles\":[\n{}\n]}}", lines.join(",\n"));
        let file = pack_name(number);
        packs.push(Summary::of(file.clone(), rows));
        files.push((file, text));
    }
    let stale = (packs.len()..).map(|number| folder.join(pack_name(number)));
    let index = Index { version: VERSION, games: collection.games, packs };
    files.push((INDEX.into(), serde_json::to_string_pretty(&index)?));
    for (file, text) in files {
        save(&folder.join(file), (text + "\n").as_bytes())?;
    }
    for path in stale.take_while(|path| path.exists()) {
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    Ok(())
}

fn pack_name(number: usize) -> String {
    format!("{number:02}.json")
}

fn read_file<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || {
        let value: serde_json::Value = serde_json::from_str(&fs::read_to_string(path)?)?;
        ensure!(value["version"] == VERSION, "its version is {}, not {VERSION}", value["version"]);
        Ok(serde_json::from_value(value)?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

impl Summary {
    fn of(file: String, rows: &[Row]) -> Self {
        let mut themes = BTreeMap::new();
        for theme in rows.iter().flat_map(|row| &row.themes) {
            *themes.entry(theme.clone()).or_default() += 1;
        }
        let difficulty = |row: Option<&Row>| row.map_or(0, |row| row.difficulty);
        Self { file, easiest: difficulty(rows.first()), hardest: difficulty(rows.last()), themes }
    }
}

impl Row {
    fn of(MinedPuzzle { before, blunder, puzzle }: &MinedPuzzle) -> Self {
        Self {
            fen: before.fen(),
            moves: before.line_text(&[&[*blunder], puzzle.line()].concat()).join(" "),
            difficulty: puzzle.difficulty(),
            themes: puzzle.themes().iter().map(|theme| theme.code().into()).collect(),
        }
    }

    fn entry(&self, variant: Variant) -> Result<MinedPuzzle> {
        let before = Position::from_fen(variant, &self.fen)?;
        let game = Game::replay(before, self.moves.split(' '))?;
        let mut moves = game.history().map(|(_, mv)| mv);
        let blunder = moves.next().context("there are no moves")?;
        let puzzle = Puzzle::new(before.play_unchecked(blunder), moves.collect());
        Ok(MinedPuzzle { before, blunder, puzzle: puzzle.context("there is no solution")? })
    }
}
