//! Another program reads what we write. `cargo xtask test records` installs it and runs this.

use std::{
    env,
    io::Write,
    process::{Command, Stdio},
    time::Duration,
};

use naname_pdn::{Comment, GameResult, Record, Strength};
use naname_rules::{
    Game, Position,
    Variant::{Brazilian, English, International, Italian, Russian},
};

/// A game with every kind of annotation that the site writes.
fn annotated(start: Position, seed: usize) -> Record {
    let mut game = Game::new(start);
    while game.outcome().is_none() && game.ply() < 70 {
        let moves = game.position().legal_moves();
        game.play(moves[(seed + 7 * game.ply()) % moves.len()]).unwrap();
    }
    let mut record = Record::from_game(&game);
    record.tags.set("White", "山田");
    record.result = Some(GameResult::Draw);
    record.line.comment = Comment::new("A friendly game.");
    for (ply, (node, (before, _))) in record.line.nodes.iter_mut().zip(game.history()).enumerate() {
        node.comment.set_clock(Duration::from_millis(300_000 - 1500 * ply as u64));
        if ply % 9 == 4 {
            node.strength = Strength::new("?!");
            node.nags.push(14);
            node.comment.push("This allows a shot: they give 1 and take 3.");
            node.variations.push(before.legal_moves().iter().copied().take(1).collect());
        }
    }
    record
}

#[test]
#[ignore = "needs PYDRAUGHTS_PYTHON"]
fn pydraughts_replays_what_we_write() {
    // It has the rules of no others.
    let known = [English, Russian, Brazilian, International, Italian];
    let mut starts = known.map(Position::start).to_vec();
    // Each begins with a capture that must be written in full.
    for (variant, fen) in [
        (English, "W:W27:B1,15,16,23,24"),
        (Russian, "W:We1:Bd2,f2,d4,f4,h8"),
        (International, "W:W48:B1,32,33,42,43"),
    ] {
        starts.push(Position::from_fen(variant, fen).unwrap());
    }
    let records: Vec<_> =
        starts.into_iter().zip(1..).map(|(start, seed)| annotated(start, seed)).collect();
    let file: String = records.iter().map(|record| format!("{record}\n")).collect();

    let python = env::var_os("PYDRAUGHTS_PYTHON").expect("a Python that has pydraughts");
    let mut command = Command::new(python);
    command
        .args(["-c", include_str!("pydraughts.py")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(file.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{file}");

    let output = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.lines().count(), records.len());
    for (line, record) in output.lines().zip(records) {
        let variant = record.variant();
        let name = if variant == International { "standard" } else { variant.name() };
        let (summary, fen) = line.rsplit_once(' ').unwrap();
        let draw = GameResult::Draw.text(variant);
        assert_eq!(summary, format!(r"{name} '\u5c71\u7530' {draw} {}", record.plies()));
        assert_eq!(Position::from_fen(variant, fen), Ok(record.end()));
    }
}
