//! The coach's verdicts as sentences, from the same messages as the review page.

use anyhow::Result;
use naname_coach::{Concession, Mark, Motif, Reason, ReviewedMove, Tactic, Verdict};
use naname_rules::{Color, DrawRule, Variant};
use naname_tables::Value;

use crate::output::messages::Messages;

/// Why the move is marked, if it is.
pub(super) fn reason(messages: &Messages, reviewed: &ReviewedMove) -> Result<Option<String>> {
    let ReviewedMove { position, verdict, .. } = reviewed;
    let (Some(_), Some(&better)) = (verdict.mark, verdict.best.first()) else { return Ok(None) };
    let mover = position.turn();
    let mut sentences = match &verdict.reason {
        Some(Reason::Allows(found)) => tactic(messages, "allows", found, !mover)?,
        Some(Reason::Misses(found)) => tactic(messages, "misses", found, mover)?,
        Some(Reason::Concedes(concession)) => vec![weakness(messages, concession, reviewed)?],
        Some(Reason::Draws(rule)) => vec![draw(messages, *rule, position.variant())?],
        _ => vec![messages.format("coach-better", &[("move", position.move_text(better).into())])?],
    };
    if let (Some(before), Some(after)) = (verdict.proven_before, verdict.proven_after) {
        sentences.push(ending(messages, before, after, mover)?);
    }
    join(messages, sentences).map(Some)
}

/// The mark, and the chances before and after the move. A comment begins with this.
pub(super) fn heading(messages: &Messages, mark: Mark, verdict: &Verdict) -> Result<String> {
    let mark = messages.format(&format!("review-mark-{}", mark.code()), &[])?;
    let [before, after] = [verdict.before, verdict.after].map(|share| (100.0 * share).round());
    let variables = [("mark", mark.into()), ("before", before.into()), ("after", after.into())];
    messages.format("cli-review-heading", &variables)
}

/// Sentences in a row, with the space between them that the language uses.
pub(super) fn join(messages: &Messages, sentences: Vec<String>) -> Result<String> {
    let mut sentences = sentences.into_iter();
    let first = sentences.next().unwrap_or_default();
    sentences.try_fold(first, |first, second| {
        messages.format("coach-sentences", &[("first", first.into()), ("second", second.into())])
    })
}

/// What the tactic is, then whatever else its line brings. `kind` is `allows` or `misses`.
fn tactic(
    messages: &Messages,
    kind: &str,
    tactic: &Tactic,
    attacker: Color,
) -> Result<Vec<String>> {
    let &Tactic { motif, gives, takes, kings_taken, crowns, wins, proven, .. } = tactic;
    let in_words = |count: u32| messages.format("coach-count", &[("count", count.into())]);
    let variables = [
        ("who", attacker.name().into()),
        ("gives", gives.into()),
        ("takes", takes.into()),
        ("given", in_words(gives)?.into()),
        ("taken", in_words(takes)?.into()),
        ("kings", kings_taken.into()),
    ];
    let breaks_through = motif == Motif::Breakthrough;
    let details = [
        ("coach-on-the-way", breaks_through && gives + takes > 0),
        ("coach-takes-kings", kings_taken > 0),
        ("coach-wins", wins),
        ("coach-crowns", crowns && !wins && !breaks_through),
    ];
    let details = details.into_iter().filter(|&(_, applies)| applies && motif != Motif::Finish);
    let opening = match (proven, motif) {
        (true, _) => format!("coach-{kind}-{}", motif.code()),
        (false, Motif::Breakthrough | Motif::Finish) => {
            format!("coach-{kind}-deep-{}", motif.code())
        }
        (false, _) => format!("coach-{kind}-deep-material"),
    };
    let ids = std::iter::once(opening.as_str()).chain(details.map(|(id, _)| id));
    ids.map(|id| messages.format(id, &variables)).collect()
}

fn weakness(
    messages: &Messages,
    concession: &Concession,
    reviewed: &ReviewedMove,
) -> Result<String> {
    let ReviewedMove { position, .. } = reviewed;
    let variant = position.variant();
    let squares =
        variant.in_numeric_order(concession.squares).map(|it| it.name(variant).to_string());
    let squares = squares.collect::<Vec<_>>().join(&messages.format("list-separator", &[])?);
    let variables = [
        ("who", position.turn().name().into()),
        ("squares", squares.into()),
        ("count", concession.squares.count().into()),
        ("moves", concession.line.len().div_ceil(2).into()),
    ];
    messages.format(&format!("coach-concedes-{}", concession.weakness.code()), &variables)
}

fn draw(messages: &Messages, rule: DrawRule, variant: Variant) -> Result<String> {
    let moves = rule.moves(variant).unwrap_or(0);
    let rule =
        messages.format(&format!("draw-rule-{}", rule.code()), &[("moves", moves.into())])?;
    messages.format("coach-draws", &[("rule", rule.into())])
}

/// What the tables prove for `mover`, with the best move and with the move played.
fn ending(messages: &Messages, before: Value, after: Value, mover: Color) -> Result<String> {
    let result = |value: Value, plies_played: u16| {
        let Some(plies) = value.plies() else { return messages.format("analysis-drawn", &[]) };
        let winner = if value > Value::Draw { mover } else { !mover };
        let moves = plies.saturating_sub(plies_played).div_ceil(2);
        let variables = [("color", winner.name().into()), ("moves", moves.into())];
        messages.format("analysis-wins-in", &variables)
    };
    let variables = [("before", result(before, 0)?.into()), ("now", result(after, 1)?.into())];
    messages.format("cli-review-ending", &variables)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::messages::languages;

    #[test]
    fn every_language_can_word_every_draw_and_ending() {
        assert!(languages().contains("ja"));
        for language in languages() {
            let messages = Messages::load(&language).unwrap();
            for &rule in DrawRule::ALL {
                draw(&messages, rule, Variant::Russian).unwrap();
            }
            let text = ending(&messages, Value::Win(7), Value::Draw, Color::Black).unwrap();
            assert!(text.contains('4'), "{text}");
        }
    }

    #[test]
    fn a_missing_message_or_variable_is_an_error() {
        let messages = Messages::load("en").unwrap();
        assert!(messages.format("no-such-message", &[]).is_err());
        assert!(messages.format("coach-better", &[]).is_err());
    }
}
