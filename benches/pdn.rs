//! How fast `naname pdn check` is, and how much memory it takes: `cargo bench --bench pdn`.
//! Files named after `--` are measured too, each repeated to about 100,000 games.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{Read, Write},
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use naname_pdn::{Reader, Record};
use naname_rules::{Game, Position, Variant};

/// Longer files repeat these games. They are far too many for a branch predictor to learn.
const DISTINCT_GAMES: usize = 10_000;

fn main() -> Result<()> {
    println!("| file | games | plies a game | MB | seconds | games a second | peak memory |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let mixed = random_games(Variant::ALL)?;
    measure("all variants", mixed.as_bytes(), 100_000, &[])?;
    measure("all variants", mixed.as_bytes(), 1_000_000, &[])?;
    measure("all variants, `--json`", mixed.as_bytes(), 100_000, &["--json"])?;
    let untagged: String =
        mixed.split_inclusive('\n').filter(|line| !line.contains("GameType")).collect();
    measure("all variants, no GameType", untagged.as_bytes(), 100_000, &[])?;
    measure("International", random_games(&[Variant::International])?.as_bytes(), 100_000, &[])?;
    for path in std::env::args().skip(1).filter(|arg| !arg.starts_with('-')) {
        let bytes = fs::read(&path).with_context(|| format!("cannot read {path}"))?;
        measure(&path, &[&bytes[..], b"\n\n"].concat(), 100_000, &[])?;
    }
    Ok(())
}

/// Games of random moves, played to their end, with the usual tags.
fn random_games(variants: &[Variant]) -> Result<String> {
    let mut file = String::new();
    for (number, &variant) in (1..=DISTINCT_GAMES).zip(variants.iter().cycle()) {
        let (mut game, mut hasher) = (Game::new(Position::start(variant)), DefaultHasher::new());
        while game.outcome().is_none() {
            number.hash(&mut hasher);
            let moves = game.position().legal_moves();
            game.play(moves[hasher.finish() as usize % moves.len()])?;
        }
        let mut record = Record::from_game(&game);
        record.tags.set("Event", &format!("Random games, set {}", number / 1000));
        record.tags.set("Site", "Naname");
        record.tags.set("Date", "2026.01.01");
        record.tags.set("Round", &number.to_string());
        record.tags.set("White", &format!("Player {}", number % 97));
        record.tags.set("Black", &format!("Player {}", number % 89));
        file += &format!("{record}\n");
    }
    Ok(file)
}

/// Prints a row of the table for `part`, repeated until it holds `wanted` games.
fn measure(name: &str, part: &[u8], wanted: usize, flags: &[&str]) -> Result<()> {
    let (mut games_in_part, mut plies) = (0, 0);
    for entry in Reader::new(part) {
        plies += entry?.record().map_or(0, Record::plies);
        games_in_part += 1;
    }
    ensure!(games_in_part > 0, "{name} holds no game");
    let copies = wanted.div_ceil(games_in_part);
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("games.pdn");
    let mut file = File::create(&path)?;
    (0..copies).try_for_each(|_| file.write_all(part))?;

    let started = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_naname"));
    command.args(["pdn", "check"]).args(flags).arg(&path);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut out = child.stdout.take().context("no output")?;
    let (mut block, mut lines, mut peak) = (vec![0; 1 << 16], 0, None);
    while let count @ 1.. = out.read(&mut block)? {
        lines += block[..count].iter().filter(|&&byte| byte == b'\n').count();
        peak = peak_memory(child.id()).or(peak);
    }
    child.wait()?;
    let seconds = started.elapsed().as_secs_f64();

    let games = games_in_part * copies;
    // Without `--json` there is a summary line at the end.
    ensure!(lines == games || lines == games + 1, "{name}: {lines} lines for {games} games");
    println!(
        "| {name} | {games} | {} | {} | {seconds:.2} | {:.0} | {} |",
        plies / games_in_part,
        part.len() * copies / 1_000_000,
        games as f64 / seconds,
        peak.map_or("unknown".into(), |kib| format!("{:.1} MiB", kib / 1024.0)),
    );
    Ok(())
}

/// The peak resident memory in KiB. Linux reports it only while the process is running.
fn peak_memory(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
